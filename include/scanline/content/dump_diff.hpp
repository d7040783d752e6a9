// Compares two folders of dumped frames.
#pragma once

#include "scanline/raster/canvas.hpp"

#include <filesystem>
#include <optional>
#include <string>

namespace scanline {

/// A file of this name is in a dump's folder until the dump is whole.
constexpr std::string_view incompleteMark = "INCOMPLETE";

struct DumpDifference {
    std::string frame;               ///< the first that differs, such as "frame-000600"
    std::string report;              ///< a line for each part of it that does
    std::optional<Canvas> picture{}; ///< the differing pixels, bright on a dim copy of the first
};

struct DumpComparison {
    std::size_t framesAlike = 0;
    std::optional<DumpDifference> difference{};
};

DumpComparison compareDumps(const std::filesystem::path& first,
                            const std::filesystem::path& second);

} // namespace scanline
