// A race in a file: all that it began with, each tick's controls, and where the cars were.
#pragma once

#include "scanline/content/course.hpp"
#include "scanline/sim/reenactment.hpp"
#include "scanline/view/view_options.hpp"

#include <cstdio>

namespace scanline {

class GzipPacker;

constexpr std::string_view recordingExtension = ".sgr";
constexpr Tick longestRecording = toTicks(4 * 3600);

/// What the players give to one tick.
struct TickInput {
    PlayerControls controls{};
    ViewOptions view{};

    bool operator==(const TickInput&) const = default;
};

/// With a Course, all that shapes a race and its picture.
struct Script {
    std::uint64_t seed = 0;
    std::string driver = "player";
    ToBeat toBeat{};
    ViewOptions view{}; ///< before the first tick
    Terms terms{};
    std::vector<TickInput> inputs{};
};

struct Recording {
    Course course;
    Script script;
    int simulation = simulationVersion;
    std::shared_ptr<const std::vector<Mark>> marks{}; ///< from tick 0 to the last
    bool cutShort = false;
};

Recording readRecording(const std::filesystem::path& path);
Recording decodeRecording(const Source& file);

/// Adds to its file each second, so that a killed game loses no more than that.
class Recorder {
public:
    enum class Extent : std::uint8_t { SoFar, Whole };

    /// Writes the race as far as the script goes, and finishes the file if that is the whole.
    Recorder(std::filesystem::path path, const Course& course, const Script& script,
             Extent extent = Extent::SoFar);

    /// Call it after each further step of the race.
    void add(const TickInput& input, const Race& race);
    /// Without this the file reads as cut short.
    void finish(const Race& race);

private:
    void mark(const Race& race);
    void writeBlock(bool last);
    void write(std::string_view text);

    std::filesystem::path path_;
    std::unique_ptr<std::FILE, int (*)(std::FILE*)> file_;
    std::size_t players_;
    std::shared_ptr<GzipPacker> packer_;
    // These keep their memory, so that a race in progress leaves the heap alone.
    std::vector<TickInput> inputs_;
    Mark mark_;
    std::string marks_; ///< as JSON
    std::string block_;
};

/// Writes a whole script as a finished recording.
void writeRecording(const std::filesystem::path& path, const Course& course, const Script& script);

} // namespace scanline
