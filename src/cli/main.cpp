#include "scanline/cli/options.hpp"

#include "scanline/content/heap.hpp"

#include <iostream>

int main(int count, char** arguments) {
    using namespace scanline;
    tuneHeap();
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
