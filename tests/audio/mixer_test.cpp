#include "scanline/audio/mixer.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <cmath>
#include <numbers>

namespace scanline::test {
namespace {

/// A mixer whose one clip is a tenth of a second of 440 Hz.
struct Desk {
    static Clip tone() {
        Clip clip(sampleRate / 10);
        for (std::size_t index = 0; index < clip.size(); ++index) {
            clip[index] = static_cast<std::int16_t>(
                16384 *
                std::sin(2 * std::numbers::pi * 440 * static_cast<double>(index) / sampleRate));
        }
        return clip;
    }

    /// The left channel of the next `seconds`.
    std::vector<int> listen(double seconds) {
        mixer.hear(sound);
        sound.shots.clear();
        std::vector<std::int16_t> stereo(2 * static_cast<std::size_t>(seconds * sampleRate));
        mixer.render(stereo);
        std::vector<int> left;
        for (std::size_t index = 0; index < stereo.size(); index += 2) {
            left.push_back(stereo[index]);
        }
        return left;
    }
    int peak(double seconds) { return std::ranges::max(listen(seconds)); }

    Mixer mixer{{tone()}, {}};
    Soundscape sound{};
};

TEST_CASE_FIXTURE(Desk, "a loop at twice the pitch is an octave up, and starts without a click") {
    sound.loops[0] = {.gain = 1, .pitch = 2};
    CHECK(std::ranges::max(listen(0.001)) < 1000);
    listen(0.5);
    const std::vector<int> second = listen(1);
    int cycles = 0;
    for (std::size_t index = 1; index < second.size(); ++index) {
        cycles += second[index - 1] < 0 && second[index] >= 0 ? 1 : 0;
    }
    CHECK(std::abs(cycles - 880) <= 1);
}

TEST_CASE("a clip that was left empty is fetched once, when it is first to be heard") {
    std::vector<std::size_t> fetched;
    Desk desk{.mixer{{Desk::tone(), {}, {}},
                     {},
                     [&fetched](std::size_t clip) {
                         fetched.push_back(clip);
                         return Desk::tone();
                     }},
              .sound{}};
    desk.sound.loops[0] = {.clip = 2};
    CHECK(desk.peak(0.1) == 0);
    CHECK(fetched.empty());
    desk.sound.loops[0] = {.clip = 2, .gain = 1, .pan = -1};
    desk.listen(0.1);
    CHECK(std::abs(desk.peak(0.1) - 16383) < 20);
    CHECK(fetched == std::vector<std::size_t>{2});
    desk.sound.shots = {{.clip = 1, .gain = 1}, {.clip = 2, .gain = 1}};
    desk.listen(0.1);
    CHECK(fetched == std::vector<std::size_t>{2, 1});
}

TEST_CASE_FIXTURE(Desk, "a shot plays once, and panned right is silent on the left") {
    sound.shots = {{.gain = 1, .pan = -1}};
    CHECK(std::abs(peak(0.1) - 16383) < 20);
    CHECK(peak(0.1) == 0);
    sound.shots = {{.gain = 1, .pan = 1}};
    CHECK(peak(0.1) == 0);
}

TEST_CASE_FIXTURE(Desk, "the limiter holds twenty shots at once under full scale") {
    sound.shots.assign(20, {.gain = 1});
    const int loudest = peak(0.1);
    CHECK(loudest > 28000);
    CHECK(loudest < 30000);
}

TEST_CASE_FIXTURE(Desk, "in a tunnel a sound is heard again after it has ended") {
    sound.echo = 1;
    listen(0.5);
    sound.shots = {{.gain = 1}};
    listen(0.1);
    CHECK(peak(0.1) > 2000);
}

TEST_CASE("a hush fades out the shots from before, and spares those that come with it") {
    Desk desk{.mixer = {{Clip(sampleRate, 8000), Clip(sampleRate, -2000)}, {}}};
    desk.sound.shots = {{.clip = 0, .gain = 1, .pan = -1}};
    desk.listen(0.1);
    desk.sound.shots = {{.clip = 1, .gain = 1, .pan = -1}};
    desk.sound.hush = true;
    const std::vector<int> heard = desk.listen(0.05);
    CHECK(std::abs(heard.front() - 6000) < 20);
    CHECK(std::abs(heard.back() + 2000) < 2);
}

TEST_CASE("a loop that changes its clip goes by way of silence") {
    Desk desk{.mixer = {{Clip(100, 8000), Clip(100, -8000)}, {}}};
    desk.sound.loops[0] = {.clip = 0, .gain = 1};
    std::vector<int> heard = desk.listen(0.1);
    desk.sound.loops[0].clip = 1;
    for (int tick = 0; tick < 12; ++tick) {
        heard.append_range(desk.listen(1.0 / 120));
    }
    CHECK(std::ranges::max(heard) > 3000);
    CHECK(heard.back() < -3000);
    CHECK(std::ranges::adjacent_find(heard, [](int first, int next) {
              return std::abs(next - first) > 20;
          }) == heard.end());
}

} // namespace
} // namespace scanline::test
