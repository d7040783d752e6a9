#include "scanline/sim/gearbox.hpp"

#include <array>
#include <cmath>

namespace scanline {
namespace {

/// Shares of top speed at which each gear reaches the red line.
constexpr std::array<double, topGear> gearTops{0.27, 0.43, 0.58, 0.73, 0.87, 1.1};

/// What changing gear by hand gains, when it is done well.
constexpr double manualEdge = 1.04;

} // namespace

int automaticGear(const Car& car, const CarSpec& spec) {
    const double pace = std::abs(car.speed) / spec.topSpeed;
    return 1 + static_cast<int>(std::count_if(gearTops.begin(), gearTops.end() - 1,
                                              [pace](double top) { return pace > top; }));
}

double revsOf(const Car& car, const CarSpec& spec) {
    return std::abs(car.speed) / (spec.topSpeed * std::max(1.0, car.power)) /
           gearTops.at(static_cast<std::size_t>(car.gear - 1));
}

double pullOf(const Car& car, const CarSpec& spec) {
    if (car.controls.gear == 0) {
        return 1;
    }
    const double revs = revsOf(car, spec);
    const double low = car.gear == 1 ? 1 : mix(0.3, 1.0, progress(revs, 0.2, 0.62));
    return manualEdge * low * progress(revs, 1.04, 1);
}

} // namespace scanline
