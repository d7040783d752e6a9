#include "scanline/debug/playback.hpp"

#include <fmt/format.h>
#include <future>

namespace scanline {
namespace {

// A step back starts from the key frame before it.
constexpr Tick mostKeyFrames = 300;
constexpr Tick leastKeyInterval = 2 * ticksPerSecond;

/// Walks along a recording's marks beside a race.
class MarkChecker {
public:
    explicit MarkChecker(std::span<const Mark> marks) : marks_(marks) {}

    /// Call it on every tick, from 0.
    bool departs(const Race& race) {
        if (marks_.empty() || marks_.front().tick != race.world().tick) {
            return false;
        }
        const bool differs = marks_.front().stateHash != race.stateHash();
        marks_ = marks_.subspan(1);
        return differs;
    }

private:
    std::span<const Mark> marks_;
};

std::string describeOtherPhysics(const Recording& recording) {
    return fmt::format("it was made with simulation version {}, and this game has version {}",
                       recording.simulation, simulationVersion);
}

std::string describeDeparture(Tick tick) {
    return fmt::format("the race departs from the stored state at tick {}", tick);
}

} // namespace

Playback::Playback(const VenuePtr& venue, Script script)
    : script_(std::move(script)), session_(venue, script_) {
    runThrough({});
}

Playback::Playback(const Recording& recording, ArtStore& art)
    : Playback(bareVenue(recording.course), recording, art) {}

Playback::Playback(const std::shared_ptr<Venue>& venue, const Recording& recording, ArtStore& art)
    : script_(recording.script), session_(venue, script_) {
    // The art loads while the race is run.
    std::future<Looks> looks =
        std::async(std::launch::async, [&] { return art.looksOf(venue->course); });
    if (recording.cutShort) {
        remarks_.push_back(describeCut(recording));
    }
    const bool samePhysics = recording.simulation == simulationVersion;
    const std::optional<Tick> departure = samePhysics ? runThrough(*recording.marks) : Tick{0};
    if (departure) {
        remarks_.push_back(
            (samePhysics ? describeDeparture(*departure) : describeOtherPhysics(recording)) +
            "; it is shown from the stored positions");

        World world(venue->course.road, venue->course.car.spec, script_.seed);
        world.seats = venue->course.choice.players;
        session_ = Session(venue, Race(std::move(world), reenact(recording.marks)), script_.view);
        reenacted_ = true;
        runThrough({});
    }
    venue->looks = looks.get();
}

std::optional<Tick> Playback::runThrough(std::span<const Mark> marks) {
    keyInterval_ = std::max(leastKeyInterval, lastTick() / mostKeyFrames);
    keyFrames_.clear();
    keyFrames_.reserve(static_cast<std::size_t>(lastTick() / keyInterval_ + 1));
    milestones_.clear();
    for (MarkChecker checker(marks); !checker.departs(session_.race());) {
        if (tick() % keyInterval_ == 0) {
            keyFrames_.push_back(session_);
        }
        if (tick() == lastTick()) {
            return std::nullopt;
        }
        session_.step(script_.inputs[static_cast<std::size_t>(tick())]);
        for (const Event& event : session_.world().events) {
            const EventKind kind = event.kind == EventKind::Blast ||
                                           event.kind == EventKind::Dunk ||
                                           event.kind == EventKind::Sizzle
                                       ? EventKind::Explosion
                                       : event.kind;
            if (event.car < session_.world().players.size() &&
                (kind == EventKind::Lap || kind == EventKind::Explosion)) {
                milestones_.push_back({tick(), kind, event.car});
            }
        }
    }
    return tick();
}

void Playback::seek(Tick tick) {
    const Tick target = std::clamp(tick, Tick{0}, lastTick());
    if (target < this->tick() || target / keyInterval_ > (this->tick() + 1) / keyInterval_) {
        session_ = keyFrames_[static_cast<std::size_t>(target / keyInterval_)];
    }
    while (this->tick() < target) {
        session_.step(script_.inputs[static_cast<std::size_t>(this->tick())]);
    }
}

std::optional<Script> Playback::scriptSoFar() const {
    if (reenacted_) {
        return std::nullopt;
    }
    Script script = script_;
    script.inputs.resize(static_cast<std::size_t>(tick()));
    return script;
}

Race verify(const Recording& recording, const std::string& name) {
    if (recording.simulation != simulationVersion) {
        throw ContentError(name, describeOtherPhysics(recording) +
                                     "; it can be replayed, but not verified");
    }
    Race race = recording.course.startRace(recording.script.seed, recording.script.toBeat,
                                           recording.script.terms);
    for (MarkChecker checker(*recording.marks); !checker.departs(race);) {
        if (race.world().tick == std::ssize(recording.script.inputs)) {
            return race;
        }
        race.step(recording.script.inputs[static_cast<std::size_t>(race.world().tick)].controls);
    }
    throw ContentError(name, describeDeparture(race.world().tick));
}

std::string describeCut(const Recording& recording) {
    return fmt::format("the recording was cut short; it goes as far as tick {}",
                       recording.script.inputs.size());
}

} // namespace scanline
