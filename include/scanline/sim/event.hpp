// What happened in one tick, for the rules to judge and the view to show.
#pragma once

#include "scanline/sim/car.hpp"

#include <cstdint>
#include <string_view>
#include <vector>

namespace scanline {

enum class EventKind : std::uint8_t {
    Light,     ///< another starting light came on
    Go,        ///< the lights turned green
    Touch,     ///< a new contact; `strength` is its closing speed
    Scrape,    ///< sliding along a wall; `strength` is -1 for one on the left, and else 1
    Slam,      ///< a wall took much of its speed; `strength` is from 0 to 1, and signed likewise
    Slick,     ///< drove into oil
    Splash,    ///< drove into a puddle
    Launch,    ///< left a ramp or a roof; `strength` is how fast it is rising
    Land,      ///< `strength` is how fast it was falling
    Dunk,      ///< sank in water
    Sizzle,    ///< sank in lava
    Shift,     ///< a player changed gear
    Explosion, ///< `strength` is the speed at which the pieces fly on
    Blast,     ///< a burst of fire that leaves the car whole; `strength` is from 0 to 1
    Effect,    ///< a sound of the rules' own; `strength` is its gain
    Restart,   ///< put back on the road
    Lap,
    Bonus,   ///< the rules paid something special
    Record,  ///< the best lap was beaten
    Warning, ///< one of the last seconds began
    Finish,  ///< the race is over; `strength` is 1 if it won a prize
};

/// In place of the car, for what happens to the whole race.
constexpr CarId everyone = ~CarId{0};

struct Event {
    EventKind kind{};
    CarId car = everyone;
    double strength = 0;
    std::string_view sound{}; ///< an Effect's name in data/sounds
    double pitch = 1;
};

enum class Struck : std::uint8_t { Car, Object, Wall };

/// One car ran into something. Of two cars, it is the one that was closing.
struct Contact {
    CarId car = 0;
    Struck what{};
    double closingSpeed = 0;
    double angle = 0; ///< radians from the car's nose to the thing: 0 ahead, pi behind
    CarId other = 0;  ///< if it was a car
};

} // namespace scanline
