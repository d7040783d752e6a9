// Gathers a file's faults, and words them with line, column, source line and caret.
#pragma once

#include "scanline/content/shelf.hpp"

#include "scanline/content/printable.hpp"
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace scanline {

class Diagnostics {
public:
    explicit Diagnostics(const Source& source) : source_(source) {}

    /// `offset` counts bytes from the start of the text.
    void add(std::size_t offset, std::string message);

    /// Whether there are so many faults that no more will be shown.
    [[nodiscard]] bool full() const;

    /// Lists the faults in the order of the file. `severity` is "error" or "warning".
    std::string describe(std::string_view severity);
    /// Throws a ContentError with that list, if there are any.
    void throwIfAny();

private:
    struct Fault {
        std::size_t offset;
        std::string message;
    };

    const Source& source_;
    std::vector<Fault> faults_;
    std::size_t count_ = 0;
};

/// Such as "20,000".
std::string withCommas(std::size_t number);

/// A name as it is compared: in lower case, without the spaces round it.
std::string canonical(std::string_view name);

/// The known name that `name` is probably a slip for.
std::optional<std::string_view> nearestName(std::string_view name,
                                            std::span<const std::string_view> known);

/// Says that `name` is no known `what`, and what would be right.
std::string unknownName(std::string_view what, std::string_view name,
                        std::span<const std::string_view> known);

} // namespace scanline
