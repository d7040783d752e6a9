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

std::string memberOf(const ordered_json& json) {
    return gzipMember(json.dump(-1, ' ', false, ordered_json::error_handler_t::replace) + '\n');
}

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
    std::string files = script.toBeat.ghost ? gzipMember(ghostText(*script.toBeat.ghost)) : "";
    for (const auto& [name, source] : course.files.taken()) {
        head["files"].push_back(name);
        files += gzipMember(source.text);
    }
    return memberOf(head) + files;
}

ordered_json runsOf(std::span<const TickInput> inputs, std::size_t players) {
    ordered_json runs = ordered_json::array();
    for (auto first = inputs.begin(); first != inputs.end();) {
        const auto end = std::find_if(first, inputs.end(),
                                      [first](const TickInput& input) { return input != *first; });
        ordered_json& run = runs.emplace_back(ordered_json::array({end - first}));
        for (const Controls& controls : std::span(first->controls).first(players)) {
            for (const int number :
                 std::initializer_list<int>{controls.steer, controls.throttle, controls.brake,
                                            controls.gear, recording::bitsOf(first->view),
                                            (controls.fire ? 1 : 0) + (controls.use ? 2 : 0)}) {
                run.push_back(number);
            }
        }
        first = end;
    }
    return runs;
}

/// Each car's id and distance are given from those of the car before it, which keeps them short.
ordered_json markJson(const Mark& mark) {
    std::vector<std::int64_t> cars;
    std::int64_t lastId = 0;
    std::int64_t lastDistance = 0;
    for (const CarMark& car : mark.cars) {
        const std::int64_t distance = std::llround(car.pose.distance / recording::lengthGrain);
        cars.insert(cars.end(), {car.id - std::exchange(lastId, car.id),
                                 2 * static_cast<int>(car.paint) + (car.wrecked ? 1 : 0),
                                 distance - std::exchange(lastDistance, distance),
                                 std::llround(car.pose.offset / recording::lengthGrain),
                                 std::llround(car.pose.facing / recording::angleGrain),
                                 std::llround(car.pose.height / recording::lengthGrain)});
    }
    return {mark.tick,
            fmt::format("{:016x}", mark.stateHash),
            mark.scores[0],
            toTicks(mark.timers[0]),
            cars,
            mark.scores[1],
            toTicks(mark.timers[1])};
}

} // namespace

Recorder::Recorder(std::filesystem::path path, const Course& course, const Script& script,
                   Extent extent)
    : path_(std::move(path)), file_(std::fopen(path_.c_str(), "wb"), std::fclose),
      players_(course.choice.players) {
    if (!file_) {
        throw writeFailure(path_);
    }
    write(headOf(course, script));
    Race race = course.startRace(script.seed, script.toBeat, script.terms);
    marks_.push_back(markOf(race));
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
        marks_.push_back(markOf(race));
        markedTick_ = tick;
    }
    if (tick % recording::blockInterval == 0) {
        writeBlock(false);
    }
}

void Recorder::finish(const Race& race) {
    if (markedTick_ != race.world().tick) {
        marks_.push_back(markOf(race));
    }
    writeBlock(true);
}

void Recorder::writeBlock(bool last) {
    ordered_json block{{"inputs", runsOf(inputs_, players_)}, {"marks", ordered_json::array()}};
    for (const Mark& mark : marks_) {
        block["marks"].push_back(markJson(mark));
    }
    if (last) {
        block["end"] = true;
    }
    inputs_.clear();
    marks_.clear();
    write(memberOf(block));
}

void Recorder::write(const std::string& bytes) {
    if (std::fwrite(bytes.data(), 1, bytes.size(), file_.get()) != bytes.size() ||
        std::fflush(file_.get()) != 0) {
        throw writeFailure(path_);
    }
}

void writeRecording(const std::filesystem::path& path, const Course& course, const Script& script) {
    const Recorder written(path, course, script, Recorder::Extent::Whole);
}

} // namespace scanline
