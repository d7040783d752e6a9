// How a car is built. Units are metres, seconds and radians.
#pragma once

namespace scanline {

struct CarSpec {
    double length = 0; ///< of the hit box
    double width = 0;

    double topSpeed = 0;     ///< on level tarmac
    double acceleration = 0; ///< from rest; it fades to nothing at top speed
    double braking = 0;
    double coasting = 0; ///< deceleration with no throttle, at top speed
    double reverseSpeed = 0;
    double slopePull = 0; ///< acceleration down a grade of 1

    double wheelRate = 0;   ///< full locks per second, turning in
    double wheelReturn = 0; ///< and straightening
    double lock = 0;        ///< the angle to the road that full lock asks for, at rest
    double lockFade = 0;    ///< the speed that halves it
    double response = 0;    ///< per second: how fast facing follows the wheel
    double bite = 0;        ///< per second: how fast travel follows facing, at rest
    double biteFade = 0;    ///< the speed that halves it
    double grip = 0;        ///< the greatest sideways acceleration
    double skidDrag = 0;    ///< deceleration in a full skid

    double tailSwing = 0; ///< how much further the car points into a full skid
    double towGain = 0;   ///< share of top speed that a full slipstream adds

    double grassDrag = 0; ///< share of speed lost per second
    double grassGrip = 0; ///< share of grip left
    double oilGrip = 0;
};

} // namespace scanline
