#include "scanline/view/engine.hpp"
#include "scanline/view/hud.hpp"
#include "scanline/view/sound_cues.hpp"
#include "support/pictures.hpp"
#include "support/proving_ground.hpp"

#include <doctest/doctest.h>

namespace scanline::test {
namespace {

bool raises(ParticleKind kind, double offset, Controls controls) {
    static const Course bend = courseOf(R"([{"length": 3000, "turn": 1400}])");
    ProvingGround ground(controls.steer != 0 ? bend : straight());
    ground.place(1000, offset, 80);
    Presentation presentation(ground.world);
    ground.run(0.35, controls, [&] { presentation.step(ground.world); });
    return std::ranges::contains(presentation.particles(), kind, &Particle::kind);
}

TEST_CASE("a skid smokes on tarmac, and grass raises dust") {
    CHECK(raises(ParticleKind::Smoke, 0, {.steer = Controls::full}));
    CHECK_FALSE(raises(ParticleKind::Dust, 0, {.steer = Controls::full}));
    CHECK(raises(ParticleKind::Dust, 8.7, flatOut));
    CHECK_FALSE(raises(ParticleKind::Smoke, 0, flatOut));
}

TEST_CASE("a hard hit on a wall throws far more sparks than a brush, on the wall's side") {
    const Course walled = courseOf(R"([{"length": 3000, "walls": "concrete"}])");
    const auto sparksOfHit = [&walled](double angle) {
        ProvingGround ground(walled);
        ground.place(1000,
                     ground.world.road->barrierAt(1000, Side::Right) - ground.world.spec.width / 2 -
                         0.01,
                     80);
        ground.player().travel = ground.player().pose.facing = angle;
        Presentation presentation(ground.world);
        ground.run(2 * tickSeconds, flatOut, [&] { presentation.step(ground.world); });
        return std::ranges::count_if(presentation.particles(), [&](const Particle& particle) {
            return particle.kind == ParticleKind::Spark &&
                   particle.start.x > ground.player().pose.offset + 0.5;
        });
    };
    CHECK(sparksOfHit(0.03) > 0);
    CHECK(sparksOfHit(0.2) > 10 * sparksOfHit(0.03));
}

TEST_CASE("a golden car blinks") {
    const auto blinks = [](Paint paint) {
        ProvingGround ground(straight());
        ground.player().paint = paint;
        Frame frame;
        const Box car{305, 245, 335, 275};
        const double before = brightness(photograph(ground.world, 992, frame), car);
        ground.world.tick += 24;
        return std::abs(brightness(photograph(ground.world, 992, frame), car) - before) > 10;
    };
    CHECK(blinks(Paint::Golden));
    CHECK_FALSE(blinks(Paint::Rival));
}

TEST_CASE("one who shifts by hand is told when, and nobody else is") {
    const auto adviceIn = [](std::int8_t gear, double seconds) {
        ProvingGround ground(straight());
        ground.run(seconds, {.throttle = Controls::full, .gear = gear});
        return gearAdvice(ground.world, ground.player());
    };
    CHECK(adviceIn(1, 1).empty());
    CHECK(adviceIn(1, 4) == "SHIFT UP");
    CHECK(adviceIn(5, 1) == "SHIFT DOWN");
    CHECK(adviceIn(0, 4).empty());
}

TEST_CASE("the engine's pitch climbs with speed and drops at each change of gear") {
    ProvingGround ground(straight());
    double last = 0;
    int drops = 0;
    ground.run(25, flatOut, [&] {
        Soundscape sound;
        cueSounds(ground.world, 0, sound);
        drops += sound.loops[0].pitch < last ? 1 : 0;
        last = sound.loops[0].pitch;
    });
    CHECK(drops == 5);
}

TEST_CASE("a car passed on the left is heard once, on the left") {
    ProvingGround ground(straight());
    ground.place(1000, 0, 80);
    ground.addRival(1030, 0, 40);
    Soundscape sound;
    ground.run(2, flatOut, [&] { cueSounds(ground.world, 0, sound); });
    std::erase_if(sound.shots,
                  [](const Cue& shot) { return !soundNames.at(shot.clip).starts_with("pass"); });
    REQUIRE(sound.shots.size() == 1);
    CHECK(sound.shots[0].pan < -0.5);
}

TEST_CASE("two players who finish together hear one jingle, the happier") {
    World world = loadCourse("lakeside", {.players = 2}).startRace(1).world();
    world.tick = 1; // at which no exhaust pops
    world.events = {{EventKind::Finish, 0, 0}, {EventKind::Finish, 1, 1}};
    Soundscape sound;
    cueSounds(world, 0, sound);
    REQUIRE(sound.shots.size() == 1);
    CHECK(soundNames.at(sound.shots[0].clip) == "cup");
}

TEST_CASE("a lap time reads as minutes, seconds and hundredths") {
    CHECK(formatValue(47.35, HudFormat::LapTime) == "0:47.35");
    CHECK(formatValue(119.999, HudFormat::LapTime) == "1:59.99");
}

TEST_CASE(
    "a patch of gravel on the road is seen and heard as gravel, and ice beside it as nothing") {
    const auto notice = [](const std::string& kind, double offset) {
        ProvingGround ground(
            courseOf(R"([{"length": 3000, "ground": [{"kind": ")" + kind + R"("}]}])"));
        ground.place(1000, offset, 60);
        Presentation presentation(ground.world);
        ground.run(0.3, flatOut, [&] { presentation.step(ground.world); });
        Soundscape sound;
        cueSounds(ground.world, 0, sound);
        return std::tuple(
            std::ranges::contains(presentation.particles(), ParticleKind::Dust, &Particle::kind),
            std::ranges::any_of(sound.loops,
                                [](const Cue& loop) {
                                    return loop.gain > 0 &&
                                           loop.clip == static_cast<std::size_t>(Sound::Gravel);
                                }),
            presentation.mount(0, 0, {}).height != presentation.mount(0, 0, {.calm = true}).height);
    };
    CHECK(notice("gravel", 0) == std::tuple(true, true, true));
    CHECK(notice("ice", 9) == std::tuple(false, false, false));
}

} // namespace
} // namespace scanline::test
