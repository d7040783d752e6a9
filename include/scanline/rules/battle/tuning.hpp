// The numbers of a battle: its weapons, its damage, its points and its rivals.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <vector>

namespace scanline {

/// Each stronger form is `upgradeStep` places after its weapon.
enum class Weapon : std::uint8_t {
    Gun,
    Mine,
    Hammer,
    Grenade,
    Beam,
    PulseCannon,
    ParticleStorm,
    SonicBoom,
    BlackHole,
    GammaRay,
    Nitro
};

constexpr std::size_t upgradeStep = 5;

/// In the order of Weapon.
constexpr auto weaponNames = std::to_array<std::string_view>(
    {"gun", "mine", "hammer", "grenade", "beam", "pulse-cannon", "particle-storm", "sonic-boom",
     "black-hole", "gamma-ray", "nitro"});

struct WeaponSpec {
    std::string title;
    std::string character; ///< a sentence on what it does
    // The names of its pictures and sounds.
    std::string icon;
    std::string shot;
    std::string fireSound;
    std::string hitSound;

    double damage = 0; ///< for a beam, over its whole life
    double speed = 0;  ///< metres per second, beyond the car's own
    double life = 0;   ///< seconds
    double size = 0;   ///< metres across
    double reach = 0;  ///< metres: of a blast, of a beam, or of the search for a target
    double slow = 0;   ///< share of its speed that a car loses
    double force = 0;  ///< of its own effect; docs/playing.md says what that is for each
    double reload = 0; ///< seconds
};

/// Each is from 0 to 1.
struct Personality {
    double ability = 0;
    double aggression = 0;
    double craziness = 0;
    double panic = 0;
};

struct RivalSpec {
    std::string name;
    Personality personality;
};

struct Round {
    std::string circuit;
    int needed = 0; ///< the worst position that goes through
};

constexpr std::size_t fieldSize = 8;

struct BattleTuning {
    double raceSeconds = 0; ///< at par; it decides the number of laps
    int needed = 0;         ///< in a single race

    double barEnergy = 0;
    double crippledPower = 0; ///< share of power left with the first bar gone
    int bullets = 0;
    double pickupSpacing = 0; ///< metres between rows

    // A wall that is met at less than the first is scraped, and at more than the second hit head
    // on.
    double scrapeAngle = 0;
    double frontalAngle = 0;
    double wallDamage = 0; ///< for each metre per second of closing speed
    double ramDamage = 0;

    // The power of a rival with no ability, and with all.
    double weakestPower = 0;
    double strongestPower = 0;

    std::int64_t hitPoints = 0;
    std::int64_t cripplePoints = 0;
    std::int64_t destroyPoints = 0;
    std::int64_t completePoints = 0;
    std::array<std::int64_t, fieldSize> lapPoints{}; ///< by position
    std::array<std::int64_t, fieldSize> finishPoints{};

    std::array<WeaponSpec, weaponNames.size()> weapons{};
    std::string playerName{};
    std::array<RivalSpec, fieldSize - 1> rivals{};
    std::vector<Round> rounds{};

    [[nodiscard]] const WeaponSpec& operator[](Weapon weapon) const {
        return weapons.at(static_cast<std::size_t>(weapon));
    }
};

} // namespace scanline
