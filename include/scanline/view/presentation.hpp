// What is only for show: cameras, smoke and skid marks. It follows the World tick by tick, and
// the World never reads it. It is a plain value of fixed size, so rewinding it is a copy.
#pragma once

#include "scanline/core/ring.hpp"
#include "scanline/sim/world.hpp"
#include "scanline/view/camera_rig.hpp"

#include <array>
#include <optional>

namespace scanline {

enum class ParticleKind : std::uint8_t { Smoke, Dust, Fire, Soot, Spark, Spray, Plume };

/// Where it is later follows from how it began, so nothing has to move it.
struct Particle {
    ParticleKind kind{};
    Tick born = 0;
    double life = 0; ///< seconds
    Vec3 start;      ///< offset, height and distance
    Vec3 velocity;
    double size = 0; ///< metres across, when full grown
};

/// The trace of both rear tyres over a few metres.
struct SkidMark {
    double distance = 0;
    double length = 0;
    double offset = 0;
    double slant = 0; ///< metres across per metre along
    double strength = 0;
};

struct CarMoment {
    CarId car = 0;
    Tick tick = 0;
};

class Presentation {
public:
    explicit Presentation(const World& world);

    /// Call it after each step of the World.
    void step(const World& world);

    /// A player's camera, `lag` ticks ago, from 0 to 1.
    [[nodiscard]] Mount mount(CarId player, double lag, const ViewOptions& options) const;

    [[nodiscard]] std::span<const Particle> particles() const { return particles_.values(); }
    [[nodiscard]] std::span<const SkidMark> skidMarks() const { return skidMarks_.values(); }
    /// When a car last blew up or sank.
    [[nodiscard]] Tick wreckedAt(CarId car) const;
    /// When it was last put back on the road, if that was lately.
    [[nodiscard]] std::optional<Tick> restartedAt(CarId car) const;
    /// Oil or a blow turns a car in one tick, and it is shown to swing round. These are the radians
    /// of that which are not yet to be seen at a time.
    [[nodiscard]] double yawToCome(CarId car, double seconds) const;

private:
    struct Swerve {
        CarMoment moment;
        double angle = 0;
    };

    void showEvent(const World& world, const Event& event);
    void showTyres(const World& world, const Car& car);
    void showSpray(const World& world, const Car& car, int count, double size);
    void showSinking(const World& world, const Car& car, bool lava);
    void showLanding(const World& world, const Car& car);
    /// `side` is -1 or 1, and `hardness` from 0 to 1.
    void showSlam(const World& world, const Car& car, double side, double hardness);
    void showHarm(const World& world, const Car& car);
    /// `size` is from 0 to 1.
    void showExplosion(const World& world, const Car& car, double size);
    void showSparks(const World& world, const Car& car, Vec3 from, int count);
    Vec3 scatter(double reach);

    Random random_;
    std::array<CameraRig, mostPlayers> rigs_{};
    Ring<Particle, 320> particles_;
    Ring<SkidMark, 512> skidMarks_;
    Ring<CarMoment, 8> blasts_;
    Ring<CarMoment, 8> restarts_;
    Ring<Swerve, 8> swerves_;
};

} // namespace scanline
