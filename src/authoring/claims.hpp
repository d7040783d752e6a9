// Numbers that only one studio at a time may hold, among all that are running.
#pragma once

#include <cstdint>
#include <filesystem>

namespace scanline {

/// The system gives its numbers up when it ends, and when its process does, however that happens.
class Claims {
public:
    /// `ledger` is a file that they all share, which stays empty.
    explicit Claims(const std::filesystem::path& ledger);
    Claims(const Claims&) = delete;
    Claims& operator=(const Claims&) = delete;
    ~Claims();

    /// Fails only if another holds the number.
    [[nodiscard]] bool take(std::uint64_t number) const;

private:
    int descriptor_;
};

} // namespace scanline
