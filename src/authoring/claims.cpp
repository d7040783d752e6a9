#include "claims.hpp"

#include <cerrno>
#include <fcntl.h>
#include <limits>
#include <unistd.h>

namespace scanline {

Claims::Claims(const std::filesystem::path& ledger) {
    std::error_code ignored;
    std::filesystem::create_directories(ledger.parent_path(), ignored);
    descriptor_ = open(ledger.c_str(), O_WRONLY | O_CREAT | O_CLOEXEC, S_IRUSR | S_IWUSR);
}

Claims::~Claims() {
    close(descriptor_);
}

bool Claims::take(std::uint64_t number) const {
    // A claim is a lock on one byte, which may lie beyond the end of the file.
    struct flock byte{};
    byte.l_type = F_WRLCK;
    byte.l_start = static_cast<off_t>(number % std::numeric_limits<off_t>::max());
    byte.l_len = 1;
    return fcntl(descriptor_, F_OFD_SETLK, &byte) == 0 || errno != EAGAIN;
}

} // namespace scanline
