#include "ghost_file.hpp"

#include "json_reader.hpp"

#include <fmt/format.h>

namespace scanline {

std::string ghostText(const Ghost& ghost) {
    std::vector<std::string> poses;
    poses.reserve(ghost.poses.size());
    for (const Pose& pose : ghost.poses) {
        poses.push_back(
            fmt::format("[{},{},{},{}]", pose.distance, pose.offset, pose.facing, pose.height));
    }
    return fmt::format(R"({{"format":1,"splits":[{}],"interval":{},"poses":[{}]}})"
                       "\n",
                       fmt::join(ghost.splits, ","), ghost.interval, fmt::join(poses, ","));
}

std::shared_ptr<const Ghost> readGhost(const Source& source) {
    const auto readTicks = [](const Value& value) {
        return Tick{value.whole({1, 1e9})};
    };
    const auto readPose = [](const Value& value) {
        std::vector numbers =
            value.list(3, 4, [](const Value& each) { return each.number({-1e6, 1e6}); });
        numbers.resize(4);
        return Pose{numbers[0], std::clamp(numbers[1], -100.0, 100.0),
                    std::clamp(numbers[2], -2.0, 2.0), std::clamp(numbers[3], 0.0, 100.0)};
    };
    return readDataFile(source, [&](Fields& fields) {
        const Value splits = fields["splits"];
        const auto ticks = splits.array<sectorsPerLap>(readTicks);
        if (!std::ranges::is_sorted(ticks)) {
            splits.fault("a sector cannot end before the one that it follows");
        }
        return std::make_shared<const Ghost>(
            Ghost{ticks, readTicks(fields["interval"]), fields["poses"].list(2, 20'000, readPose)});
    });
}

} // namespace scanline
