#include "scanline/content/recording.hpp"

#include "ghost_file.hpp"
#include "gzip.hpp"
#include "recording_format.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>
#include <utility>

namespace scanline {
namespace {

using nlohmann::ordered_json;

std::string headOf(const Course& course, const Script& script) {
    ordered_json head{{"signature", recording::signature},
                      {"format", recording::format},
                      {"simulation", simulationVersion},
                      {"race", course.choice.kind},
                      {"car", course.choice.car},
                      {"players", course.choice.players},
                      {"circuit", course.label},
                      {"driver", script.driver},
                      {"seed", std::to_string(script.seed)},
                      {"hi_score", script.toBeat.score},
                      {"view", recording::bitsOf(script.view)},
                      {"terms", script.terms},
                      {"ghost", script.toBeat.ghost != nullptr}};
    for (const auto& [name, source] : course.files.taken()) {
        head["files"].push_back(name);
    }
    return head.dump(-1, ' ', false, ordered_json::error_handler_t::replace) + '\n';
}

// Blocks hold only numbers, and are written as text: a JSON tree would be built on the heap.

void appendRuns(std::string& text, std::span<const TickInput> inputs, std::size_t players) {
    const auto out = std::back_inserter(text);
    for (auto first = inputs.begin(); first != inputs.end();) {
        const auto end = std::find_if(first, inputs.end(),
                                      [first](const TickInput& input) { return input != *first; });
        fmt::format_to(out, "{}[{}", first == inputs.begin() ? "" : ",", end - first);
        for (const Controls& controls : std::span(first->controls).first(players)) {
            fmt::format_to(
                out, ",{}",
                fmt::join(std::array<int, 6>{controls.steer, controls.throttle, controls.brake,
                                             controls.gear, recording::bitsOf(first->view),
                                             (controls.fire ? 1 : 0) + (controls.use ? 2 : 0)},
                          ","));
        }
        text += ']';
        first = end;
    }
}

/// Each car's id and distance are given from those of the car before it, which keeps them short.
void appendMark(std::string& text, const Mark& mark) {
    const auto out = std::back_inserter(text);
    fmt::format_to(out, R"({}[{},"{:016x}",{},{},[)", text.empty() ? "" : ",", mark.tick,
                   mark.stateHash, mark.scores[0], toTicks(mark.timers[0]));
    std::int64_t lastId = 0;
    std::int64_t lastDistance = 0;
    for (std::string_view comma; const CarMark& car : mark.cars) {
        const std::int64_t distance = std::llround(car.pose.distance / recording::lengthGrain);
        const std::array<std::int64_t, 6> numbers{
            car.id - std::exchange(lastId, car.id),
            2 * static_cast<int>(car.paint) + (car.wrecked ? 1 : 0),
            distance - std::exchange(lastDistance, distance),
            std::llround(car.pose.offset / recording::lengthGrain),
            std::llround(car.pose.facing / recording::angleGrain),
            std::llround(car.pose.height / recording::lengthGrain)};
        fmt::format_to(out, "{}{}", std::exchange(comma, ","), fmt::join(numbers, ","));
    }
    fmt::format_to(out, "],{},{}]", mark.scores[1], toTicks(mark.timers[1]));
}

std::FILE* openAfresh(const std::filesystem::path& path) {
    requireReplaceable(path, {"a recording", recordingExtension, gzipMagic});
    return std::fopen(path.c_str(), "wb");
}

} // namespace

Recorder::Recorder(std::filesystem::path path, const Course& course, const Script& script,
                   Extent extent)
    : path_(std::move(path)), file_(openAfresh(path_), std::fclose),
      players_(course.choice.players), packer_(std::make_shared<GzipPacker>()) {
    if (!file_) {
        throw writeFailure(path_);
    }
    constexpr std::size_t busyBlock = 16384; // bytes
    inputs_.reserve(recording::blockInterval);
    mark_.cars.reserve(128);
    marks_.reserve(busyBlock);
    block_.reserve(busyBlock);
    write(headOf(course, script));
    if (script.toBeat.ghost) {
        write(ghostText(*script.toBeat.ghost));
    }
    for (const auto& [name, source] : course.files.taken()) {
        write(source.text);
    }
    Race race = course.startRace(script.seed, script.toBeat, script.terms);
    mark(race);
    writeBlock(false);
    for (const TickInput& input : script.inputs) {
        race.step(input.controls);
        add(input, race);
    }
    if (extent == Extent::Whole) {
        finish(race);
    }
}

void Recorder::add(const TickInput& input, const Race& race) {
    const Tick tick = race.world().tick;
    if (tick > longestRecording) {
        throw ContentError(path_, "the recording ends here, at the limit of 4 hours");
    }
    inputs_.push_back(input);
    if (tick % recording::markInterval == 0) {
        mark(race);
    }
    if (tick % recording::blockInterval == 0) {
        writeBlock(false);
    }
}

void Recorder::finish(const Race& race) {
    if (mark_.tick != race.world().tick) {
        mark(race);
    }
    writeBlock(true);
}

void Recorder::mark(const Race& race) {
    takeMark(race, mark_);
    appendMark(marks_, mark_);
}

void Recorder::writeBlock(bool last) {
    block_ = R"({"inputs":[)";
    appendRuns(block_, inputs_, players_);
    fmt::format_to(std::back_inserter(block_), "],\"marks\":[{}]{}}}\n", marks_,
                   last ? R"(,"end":true)" : "");
    inputs_.clear();
    marks_.clear();
    write(block_);
}

void Recorder::write(std::string_view text) {
    const std::string_view bytes = packer_->member(text);
    if (std::fwrite(bytes.data(), 1, bytes.size(), file_.get()) != bytes.size() ||
        std::fflush(file_.get()) != 0) {
        throw writeFailure(path_);
    }
}

void writeRecording(const std::filesystem::path& path, const Course& course, const Script& script) {
    const Recorder written(path, course, script, Recorder::Extent::Whole);
}

} // namespace scanline
