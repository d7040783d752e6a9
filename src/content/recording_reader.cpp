#include "scanline/content/recording.hpp"

#include "ghost_file.hpp"
#include "gzip.hpp"
#include "readers.hpp"
#include "recording_format.hpp"
#include "scanline/sim/gearbox.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <charconv>

namespace scanline {
namespace {

constexpr std::size_t largestRecording = 128 * mebibyte; // packed, and also unpacked
constexpr std::size_t largestBlock = mebibyte / 16;
constexpr std::size_t mostFiles = 128;
constexpr std::size_t mostMarkedCars = 4'000'000; // over all marks
constexpr std::size_t numbersPerPlayer = 6;

void expect(bool holds, const char* otherwise) {
    if (!holds) {
        throw std::runtime_error(otherwise);
    }
}

std::int64_t wholeWithin(const nlohmann::json& value, std::int64_t least, std::int64_t most) {
    expect(value.is_number_integer() && value.get<double>() >= static_cast<double>(least) &&
               value.get<double>() <= static_cast<double>(most),
           "a number is out of its range");
    return value.get<std::int64_t>();
}

std::uint64_t unsignedFrom(const nlohmann::json& value, int base) {
    const auto& digits = value.get_ref<const std::string&>();
    std::uint64_t number = 0;
    const auto [end, failure] =
        std::from_chars(digits.data(), digits.data() + digits.size(), number, base);
    expect(failure == std::errc() && end == digits.data() + digits.size(),
           "a seed or a hash is not a number");
    return number;
}

std::string nameFrom(const nlohmann::json& value) {
    return printable(std::string_view(value.get_ref<const std::string&>()).substr(0, 255));
}

class RecordingReader {
public:
    explicit RecordingReader(const Source& file) : name_(file.name), rest_(file.text) {}

    Recording read() {
        const nlohmann::json head = nlohmann::json::parse(takeWhole(largestBlock), nullptr, false);
        if (!head.contains("signature") || head["signature"] != recording::signature) {
            throw ContentError(name_, "this is not a Scanline GP recording");
        }
        format_ = wholeWithin(head.at("format"), 1, INT32_MAX);
        if (format_ > recording::format) {
            throw ContentError(
                name_, fmt::format("this recording is of a newer format; this game reads format {}",
                                   recording::format));
        }
        const auto simulation = static_cast<int>(wholeWithin(head.at("simulation"), 0, INT32_MAX));
        Script script{unsignedFrom(head.at("seed"), 10),
                      nameFrom(head.at("driver")),
                      {wholeWithin(head.at("hi_score"), 0, highestScore)},
                      recording::viewOf(static_cast<int>(
                          wholeWithin(head.at("view"), 0, recording::allViewBits)))};
        for (const auto& [name, value] : head.at("terms").items()) {
            script.terms[name] = wholeWithin(value, 0, highestScore);
        }
        if (head.at("ghost").get<bool>()) {
            script.toBeat.ghost = readGhost({name_ + " (its ghost)", takeWhole(largestJsonFile)});
        }
        Course course = readCourse(head, simulation);
        const bool ended = readBlocks(script.inputs);
        return {std::move(course), std::move(script), simulation,
                std::make_shared<const std::vector<Mark>>(std::move(marks_)), !ended};
    }

private:
    std::optional<std::string> take(std::size_t limit) {
        std::optional<std::string> member = takeGzipMember(rest_, limit);
        unpacked_ += member ? member->size() : 0;
        expect(unpacked_ <= largestRecording, "it unpacks to more than the limit of 128 MiB");
        return member;
    }

    std::string takeWhole(std::size_t limit) {
        std::optional<std::string> member = take(limit);
        if (!member) {
            throw std::runtime_error("it ends before the race begins");
        }
        return std::move(*member);
    }

    Course readCourse(const nlohmann::json& head, int simulation) {
        players_ = format_ == 1
                       ? 1
                       : static_cast<std::size_t>(wholeWithin(head.at("players"), 1, mostPlayers));
        const RaceChoice choice{nameFrom(head.at("race")), nameFrom(head.at("car")), players_};
        expect(isPlainName(choice.kind) && isPlainName(choice.car),
               "the name of its race or its car is not one");
        expect(head.at("files").size() <= mostFiles, "it holds more files than the limit of 128");
        Shelf::Sources sources;
        for (const nlohmann::json& file : head.at("files")) {
            sources[file.get<std::string>()] = {fmt::format("{} (its {})", name_, nameFrom(file)),
                                                takeWhole(largestJsonFile)};
        }
        // Other physics had other tuning, which nothing here needs to be able to read.
        if (simulation != simulationVersion) {
            for (const std::string& name : {"cars/" + choice.car, "races/" + choice.kind}) {
                sources[name] = Shelf().take(name);
            }
        }
        Course course = buildCourse(Shelf(std::move(sources)), choice);
        course.recorded = true;
        course.label = nameFrom(head.at("circuit"));
        return course;
    }

    /// Returns whether the recording was finished.
    bool readBlocks(std::vector<TickInput>& inputs) {
        while (const std::optional<std::string> member =
                   marks_.empty() ? takeWhole(largestBlock) : take(largestBlock)) {
            const nlohmann::json block = nlohmann::json::parse(*member);
            for (const nlohmann::json& run : block.at("inputs")) {
                readRun(run, inputs);
            }
            for (const nlohmann::json& mark : block.at("marks")) {
                readMark(mark);
            }
            expect(!marks_.empty() && marks_.back().tick == std::ssize(inputs),
                   "its controls and its positions do not match");
            if (block.contains("end")) {
                expect(rest_.empty(), "something follows its end");
                return true;
            }
            expect(marks_.back().tick == recording::blockInterval * blocks_++,
                   "a second of it is missing");
        }
        return false;
    }

    void readRun(const nlohmann::json& run, std::vector<TickInput>& inputs) const {
        TickInput input;
        for (std::size_t player = 0; player < players_; ++player) {
            const auto level = [&](std::size_t index, int least, int most) {
                return static_cast<std::int8_t>(
                    wholeWithin(run.at(player * numbersPerPlayer + index), least, most));
            };
            input.controls.at(player) = {level(1, -Controls::full, Controls::full),
                                         level(2, 0, Controls::full),
                                         level(3, 0, Controls::full),
                                         level(4, 0, topGear),
                                         level(6, 0, 3) % 2 == 1,
                                         level(6, 0, 3) / 2 == 1};
            input.view = recording::viewOf(level(5, 0, recording::allViewBits));
        }
        inputs.insert(inputs.end(),
                      static_cast<std::size_t>(wholeWithin(run.at(0), 1, recording::blockInterval)),
                      input);
        expect(std::ssize(inputs) <= longestRecording, "it is longer than the limit of 4 hours");
    }

    void readMark(const nlohmann::json& json) {
        constexpr std::int64_t farthest = 100'000'000; // grains
        const Tick last = marks_.empty() ? -1 : marks_.back().tick;
        Mark mark{
            wholeWithin(json.at(0), last + 1, marks_.empty() ? 0 : last + recording::markInterval),
            unsignedFrom(json.at(1), 16)};
        for (std::size_t player = 0; player < players_; ++player) {
            mark.scores.at(player) = wholeWithin(json.at(2 + 3 * player), 0, highestScore);
            mark.timers.at(player) = toSeconds(wholeWithin(json.at(3 + 3 * player), 0, INT32_MAX));
        }
        const std::size_t numbersPerCar = format_ == 1 ? 5 : 6;
        const nlohmann::json& cars = json.at(4);
        markedCars_ += cars.size() / numbersPerCar + 2;
        expect(cars.size() >= players_ * numbersPerCar && cars.size() <= 256 * numbersPerCar &&
                   markedCars_ <= mostMarkedCars,
               "it has no cars, or too many");
        std::int64_t id = 0;
        std::int64_t distance = 0;
        for (std::size_t first = 0; first < cars.size(); first += numbersPerCar) {
            const auto grains = [&](std::size_t index, std::int64_t most) {
                return wholeWithin(cars.at(first + index), -most, most);
            };
            // The players come first, and their ids count from 0.
            const std::int64_t leastStep = first == 0 ? 0 : 1;
            id += wholeWithin(cars.at(first), leastStep,
                              mark.cars.size() < players_ ? leastStep : 1'000'000);
            const std::int64_t look = wholeWithin(cars.at(first + 1), 0, 7);
            distance += grains(2, farthest);
            mark.cars.push_back(
                {static_cast<CarId>(id),
                 static_cast<Paint>(look / 2),
                 {static_cast<double>(distance) * recording::lengthGrain,
                  static_cast<double>(grains(3, 2000)) * recording::lengthGrain,
                  static_cast<double>(grains(4, 320)) * recording::angleGrain,
                  format_ == 1 ? 0 : static_cast<double>(grains(5, 2000)) * recording::lengthGrain},
                 look % 2 == 1});
        }
        marks_.push_back(std::move(mark));
    }

    std::string name_;
    std::string_view rest_;
    std::int64_t format_ = recording::format;
    std::size_t players_ = 1;
    std::size_t unpacked_ = 0;
    std::size_t markedCars_ = 0;
    Tick blocks_ = 0;
    std::vector<Mark> marks_;
};

} // namespace

Recording decodeRecording(const Source& file) {
    if (file.text.empty()) {
        throw ContentError(file.name, "the recording is empty");
    }
    if (!file.text.starts_with(gzipMagic)) {
        throw ContentError(file.name, "this is not a Scanline GP recording");
    }
    try {
        return RecordingReader(file).read();
    } catch (const ContentError&) {
        throw;
    } catch (const std::exception& error) {
        throw ContentError(file.name, "the recording is damaged: " + printable(error.what()));
    }
}

Recording readRecording(const std::filesystem::path& path) {
    return decodeRecording({path.string(), readFile(path, largestRecording)});
}

} // namespace scanline
