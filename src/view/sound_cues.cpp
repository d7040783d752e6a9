#include "scanline/view/sound_cues.hpp"

#include "scanline/sim/handling.hpp"
#include "scanline/track/layout.hpp"
#include "scanline/view/engine.hpp"

#include <ranges>

namespace scanline {
namespace {

constexpr double speedOfSound = 240; // slower than in air, so that a pass can be heard to drop
constexpr double earshot = 110;
constexpr std::size_t rivalVoices = 4;

/// How something at a car's place reaches the listener.
struct Bearing {
    double gain;
    double pan;
    double doppler;
};

Bearing bearingOf(const World& world, const Car& listener, const Car& source) {
    const double ahead = world.road->gap(listener.pose.distance, source.pose.distance);
    const double aside = source.pose.offset - listener.pose.offset;
    const double range = std::sqrt(square(ahead) + square(aside) + 4);
    const double receding = (source.speed - listener.speed) * ahead / range;
    return {saturate(1 - range / earshot) * 9 / (range + 7), 0.9 * aside / range,
            speedOfSound / (speedOfSound + receding)};
}

double enginePitch(const World& world, const Car& car) {
    return 0.2 + 1.55 * engineOf(world, car).revs;
}

/// One of a sound and its variations, by the tick.
Sound anyOf(Sound first, std::size_t count, const World& world) {
    return static_cast<Sound>(static_cast<std::size_t>(first) +
                              Random::keyed(world.tick).below(count));
}

/// The named sounds are numbered after all the others.
std::optional<std::size_t> numberOf(const NamedSounds& named, std::string_view name) {
    const auto found = std::ranges::find(named, name);
    if (found == named.end()) {
        return std::nullopt;
    }
    return soundNames.size() + ambienceNames.size() +
           static_cast<std::size_t>(found - named.begin());
}

/// What the race itself announces, which comes from no place.
std::optional<Cue> signalOf(const Event& event) {
    switch (event.kind) {
    case EventKind::Light:
        return cue(Sound::Light, 0.5);
    case EventKind::Go:
        return cue(Sound::Go, 0.5);
    case EventKind::Record:
        return cue(Sound::Record, 0.9);
    case EventKind::Lap:
        return cue(Sound::Lap, 0.9);
    case EventKind::Bonus:
        return cue(Sound::Bonus, 0.9);
    case EventKind::Warning:
        return cue(Sound::LastSecond, 0.9);
    case EventKind::Finish:
        return cue(event.strength > 0 ? Sound::Cup : Sound::GameOver, 1);
    default:
        return std::nullopt;
    }
}

void cueEvent(const World& world, const Car& listener, const Event& event, const NamedSounds& named,
              std::vector<Cue>& shots) {
    const Car* car = findCar(world, event.car);
    const Bearing from = bearingOf(world, listener, car != nullptr ? *car : listener);
    const auto cueNamed = [&](std::string_view name, double gain) {
        if (const auto sound = numberOf(named, name); sound && gain * from.gain > 0) {
            shots.push_back({*sound, std::sqrt(from.gain) * gain, event.pitch, from.pan});
        }
    };
    switch (event.kind) {
    case EventKind::Touch:
        shots.push_back(cue(anyOf(Sound::Bump, 3, world),
                            from.gain * (0.6 + 0.4 * saturate(event.strength / 10)), 1, from.pan));
        break;
    case EventKind::Slam:
        shots.push_back(cue(anyOf(Sound::Crash, 2, world),
                            from.gain * 0.8 * std::abs(event.strength), 1.5, from.pan));
        break;
    case EventKind::Slick:
        shots.push_back(cue(Sound::Oil, from.gain * 0.8, 1, from.pan));
        break;
    case EventKind::Explosion:
        shots.push_back(
            cue(anyOf(Sound::Crash, 2, world), std::sqrt(from.gain) * 1.2, 1, from.pan));
        break;
    case EventKind::Blast:
        shots.push_back(cue(anyOf(Sound::Crash, 2, world), std::sqrt(from.gain) * event.strength,
                            1.4 - 0.4 * event.strength, from.pan));
        break;
    case EventKind::Effect:
        cueNamed(event.sound, event.strength);
        break;
    case EventKind::Dunk:
        cueNamed("dunk", 0.9);
        break;
    case EventKind::Sizzle:
        cueNamed("sizzle", 0.9);
        break;
    case EventKind::Land:
        cueNamed("land", 0.8 * progress(event.strength, 4, 14));
        break;
    case EventKind::Splash:
        shots.push_back(cue(Sound::Splash, from.gain, 1, from.pan));
        break;
    case EventKind::Shift:
        shots.push_back(cue(Sound::Shift, 0.35 * from.gain));
        break;
    case EventKind::Light:
    case EventKind::Go:
    case EventKind::Record:
    case EventKind::Lap:
    case EventKind::Bonus:
    case EventKind::Warning:
    case EventKind::Finish:
        if (const std::optional<Cue> signal = signalOf(event)) {
            shots.push_back(*signal);
        }
        break;
    case EventKind::Launch:
    case EventKind::Scrape:
    case EventKind::Restart:
        break;
    }
}

void cuePassing(const World& world, const Car& listener, const Car& car, std::vector<Cue>& shots) {
    constexpr double lead = 0.15; // seconds: the whoosh peaks as the cars draw level
    const double closing = listener.speed - car.speed;
    const double now = world.road->gap(listener.pose.distance, car.pose.distance) - closing * lead;
    if (std::abs(closing) > 4 && now * (now + closing * tickSeconds) < 0 && !car.wrecked()) {
        shots.push_back(cue(
            anyOf(Sound::Pass, 3, world), 0.25 + 0.5 * saturate(std::abs(closing) / 35),
            0.85 + std::abs(closing) / 120, 0.7 * signOf(car.pose.offset - listener.pose.offset)));
    }
}

void cueExhaust(const World& world, const Car& car, std::vector<Cue>& shots) {
    if (world.tick % backfireLength == 0 && isBackfiring(world, car)) {
        shots.push_back(cue(anyOf(Sound::Pop, 3, world), 0.4));
    }
}

/// Each voice has its own share of the cars, by id, so that none jumps from car to car in a pass.
void cueRivals(const World& world, const Car& listener, std::span<Cue> voices) {
    std::ranges::fill(voices, cue(Sound::Engine, 0));
    for (const Car& car : world.cars) {
        const Bearing from = bearingOf(world, listener, car);
        Cue& voice = voices[car.id % voices.size()];
        const double gain = 0.42 * from.gain;
        if (!world.isPlayer(car) && !car.wrecked() && !car.hulk() && gain > voice.gain) {
            voice =
                cue(Sound::Engine, gain, enginePitch(world, car) * 0.93 * from.doppler, from.pan);
        }
    }
}

/// What goes on for as long as a player drives.
void cueLoops(const World& world, const Car& listener, std::size_t ambience, std::span<Cue> loops) {
    double scrape = 0;
    for (const Event& event : world.events) {
        scrape =
            event.kind == EventKind::Scrape && event.car == listener.id ? event.strength : scrape;
    }
    const double running = listener.wrecked() || listener.hulk() ? 0 : 1;
    const double pace = running * std::abs(listener.speed) / world.spec.topSpeed;
    const double load = shareOf(listener.controls.throttle);
    const double pitch = enginePitch(world, listener);
    const Slice& slice = world.road->at(listener.pose.distance);
    const Footing footing = listener.airborne ? Footing{} : footingOf(listener, world);
    const double off = footing.soft();
    const double rolling = saturate(4 * pace);
    const double side = signOf(listener.pose.offset);
    // In the order of Surface. Paving makes no sound of its own.
    constexpr std::array surfaceSounds{Sound::Grass, Sound::Grass, Sound::Gravel, Sound::Snow,
                                       Sound::Kerb};
    const auto surface = [&](Sound sound) {
        const bool under =
            off > 0 && surfaceSounds.at(static_cast<std::size_t>(footing.surface)) == sound;
        return cue(sound, under ? 0.7 * off * rolling : 0, 0.8 + 0.6 * pace);
    };
    const double high = progress(engineOf(world, listener).revs, 0.35, 0.85);
    const double pull = running * mix(0.1, 0.55, load);
    const double outdoors = slice.tunnel ? 0 : 1;
    const std::array own{
        cue(Sound::Engine, pull * mix(0.45, 1.0, high), pitch),
        cue(Sound::EngineLow, pull * mix(0.7, 0.15, high), pitch),
        cue(Sound::EngineCoast, running * mix(0.34, 0.05, load), pitch),
        cue(Sound::Skid, 0.75 * std::sqrt(listener.skid) * (1 - off), 0.9 + 0.25 * pace),
        surface(Sound::Grass),
        surface(Sound::Gravel),
        surface(Sound::Snow),
        cue(Sound::Spray, 0.3 * outdoors * world.weather.rain * pace, 0.8 + 0.4 * pace),
        cue(Sound::Slipstream, 0.45 * running * listener.tow, 0.9 + 0.3 * pace),
        Cue{soundNames.size() + ambience, outdoors * mix(0.3, 0.14, saturate(pace))},
        cue(Sound::Kerb, footing.kerb ? 0.55 * rolling : 0, 0.5 + pace, 0.5 * side),
        cue(Sound::Scrape, 0.7 * std::abs(scrape) * rolling, 1, 0.6 * scrape),
        cue(Sound::Wind, 0.25 * square(pace), 0.7 + 0.5 * pace)};
    static_assert(own.size() + rivalVoices == Soundscape::loopsPerListener);
    std::ranges::copy(own, loops.begin());
    cueRivals(world, listener, loops.subspan(own.size(), rivalVoices));
}

/// The player who hears an event best.
const Car& nearestListener(const World& world, const Event& event) {
    const Car* source = findCar(world, event.car);
    return *std::ranges::min_element(world.playerCars(), {}, [&](const Car& player) {
        return source != nullptr && source != &player
                   ? 1 + std::abs(world.road->gap(player.pose.distance, source->pose.distance))
                   : 0;
    });
}

/// Two players who finish together share one jingle, which is the happier.
bool isOutdone(const World& world, const Event& event) {
    const auto isFinish = [](const Event& each) {
        return each.kind == EventKind::Finish;
    };
    auto finishes = world.events | std::views::filter(isFinish);
    return isFinish(event) && &*std::ranges::max_element(finishes, {}, &Event::strength) != &event;
}

/// Of two players, the first is heard on the left.
void setToSideOf(const Car& listener, std::span<Cue> cues) {
    for (Cue& each : cues) {
        each.gain *= 0.75;
        each.pan = 0.6 * each.pan + (listener.id == 0 ? -0.4 : 0.4);
    }
}

} // namespace

void cueSounds(const World& world, std::size_t ambience, Soundscape& soundscape,
               const NamedSounds& named) {
    const std::span<const Car> players = world.playerCars();
    soundscape.echo = 0;
    for (Cue& loop : soundscape.loops) {
        loop.gain = 0;
    }
    for (const Event& event : world.events) {
        if (event.car == everyone) {
            cueEvent(world, players.front(), event, named, soundscape.shots);
        }
    }
    for (const Car& listener : players) {
        const std::size_t firstShot = soundscape.shots.size();
        for (const Event& event : world.events) {
            if (event.car != everyone && &nearestListener(world, event) == &listener &&
                !isOutdone(world, event)) {
                cueEvent(world, listener, event, named, soundscape.shots);
            }
        }
        for (const Car& car : world.cars) {
            cuePassing(world, listener, car, soundscape.shots);
        }
        cueExhaust(world, listener, soundscape.shots);
        const std::span loops =
            std::span(soundscape.loops)
                .subspan(listener.id * Soundscape::loopsPerListener, Soundscape::loopsPerListener);
        cueLoops(world, listener, ambience, loops);
        soundscape.echo += world.road->at(listener.pose.distance).tunnel
                               ? 1 / static_cast<double>(players.size())
                               : 0;
        if (players.size() > 1) {
            setToSideOf(listener, loops);
            setToSideOf(listener, std::span(soundscape.shots).subspan(firstShot));
        }
    }
}

} // namespace scanline
