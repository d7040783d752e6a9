#include "scanline/cli/options.hpp"

#include <iostream>
#include <malloc.h>

int main(int count, char** arguments) {
    using namespace scanline;
    // Left to itself, malloc raises this once a large block is freed, and then keeps the art of
    // circuits that are no longer shown. Any lower, and loading maps and unmaps its scratch rows.
    mallopt(M_MMAP_THRESHOLD, 1 << 20); // NOLINT(concurrency-mt-unsafe): there is one thread yet
    try {
        const auto parsed = parseCommandLine(count, arguments);
        if (const auto* options = std::get_if<Options>(&parsed)) {
            return static_cast<int>(options->command(*options));
        }
        return static_cast<int>(std::get<ExitStatus>(parsed));
    } catch (const ContentError& error) {
        std::cerr << error.what() << '\n';
    } catch (const std::exception& error) {
        std::cerr << "scanline: error: " << error.what() << '\n';
    }
    return static_cast<int>(ExitStatus::Failed);
}
