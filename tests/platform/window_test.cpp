#include "scanline/view/overlay.hpp"
#include "support/desktop.hpp"
#include "support/pictures.hpp"

#include "scanline/content/png.hpp"
#include "support/courses.hpp"
#include <doctest/doctest.h>

namespace scanline::test {
namespace {

int countPixels(const Canvas& canvas, Colour colour, const Box& box) {
    int count = 0;
    for (int y = box.top; y < box.bottom; ++y) {
        for (int x = box.left; x < box.right; ++x) {
            count += canvas.at(x, y) == toPixel(colour) ? 1 : 0;
        }
    }
    return count;
}

/// A menu's chosen entry is a broad gold plate.
bool showsMenu(const Canvas& canvas) {
    return countPixels(canvas, ink::gold, boxOf(canvas.size())) > std::ssize(canvas.pixels()) / 130;
}

TEST_CASE_FIXTURE(
    Desktop, "real keys take the real window from title to race to pause, with no sound card") {
    shell.setVariable("ALSOFT_DRIVERS", "none");
    const Process game = shell.start("scanline 2>errors");
    focusGame();
    REQUIRE(eventually([this] { return showsMenu(grab()); }));
    xdotool("windowsize --sync " + std::to_string(window) + " 640 400");
    REQUIRE(size() == Size{640, 400});

    // A frame of the old size may still come, so each step waits for what only its own screen
    // shows.
    const auto shows = [this](Colour colour, const Box& box) {
        return countPixels(grab(), colour, box) > box.width() * box.height() / 10;
    };
    constexpr Box firstEntry{40, 145, 190, 163};
    constexpr Box timeLeft{290, 24, 350, 56};
    constexpr Box hundredsOfSpeed{522, 340, 542, 364};
    REQUIRE(eventually([&] { return shows(ink::gold, firstEntry); }));
    REQUIRE(eventually([&] {
        xdotool("key Return sleep 0.5");
        return shows(ink::gold, timeLeft);
    }));
    CHECK_FALSE(shows(white, hundredsOfSpeed));
    xdotool("keydown Up");
    REQUIRE(eventually([&] { return shows(white, hundredsOfSpeed); }));

    const double lit = brightness(grab(), {0, 0, 640, 400});
    xdotool("keyup Up key Escape");
    REQUIRE(eventually([this] { return showsMenu(grab()); }));
    CHECK(brightness(grabStill(), {0, 0, 640, 400}) < 0.7 * lit);
    CHECK(shell.read("errors").empty());
}

TEST_CASE_FIXTURE(Desktop,
                  "the window's picture and the dumped one are the same, also once uncovered") {
    shell.require("scanline simulate neon-city --ticks 1500 --record r.sgr");
    shell.require("scanline dump --recording r.sgr --tick 1400 --size 640x360 --out frames");
    const Canvas dumped = readPng(shell / "frames/frame-001400.png");
    const Process game = shell.start("scanline debug --recording r.sgr --tick 1401 --size 640x360");
    focusGame();
    xdotool("key Left key Tab"); // which hides the timeline
    CHECK(eventually([&] { return grab() == dumped; }));

    // The server keeps nothing of a window that is hidden, and a still picture is not repainted.
    const std::string id = std::to_string(window);
    xdotool("windowunmap --sync " + id + " sleep 0.3 windowmap --sync " + id);
    CHECK(eventually([&] { return grab() == dumped; }));
}

TEST_CASE_FIXTURE(Desktop, "a race that opens under the pointer runs until the focus is lost") {
    const Process game = shell.start("scanline play --size 1280x720 --record r.sgr");
    REQUIRE(eventually([this] { return shell.run("zcat r.sgr").out.contains("[[270,"); }));
    focusGame();
    CHECK_FALSE(showsMenu(grab()));
    xdotool("windowfocus 0");
    CHECK(eventually([this] { return showsMenu(grab()); }));
}

TEST_CASE_FIXTURE(Desktop,
                  "a killed game leaves a recording that plays, and a logout a whole one") {
    std::string signal;
    SUBCASE("a kill") {
        signal = "KILL";
    }
    SUBCASE("a logout") {
        signal = "TERM";
    }
    SUBCASE("a closed terminal") {
        signal = "HUP";
    }
    Process game = shell.start("env --default-signal sh -c 'echo $$ >id; exec scanline play --size "
                               "320x180 --record r.sgr'");
    focusGame();
    REQUIRE(eventually([this] { return shell.run("zcat r.sgr").out.contains("[[270,"); }));
    shell.require("kill -" + signal + " $(cat id)");
    game.wait();
    const Outcome outcome = shell.run("scanline replay r.sgr --verify");
    CHECK(outcome.status == 0);
    CHECK(outcome.err.contains("cut short") == (signal == "KILL"));
}

TEST_CASE_FIXTURE(ManagedDesktop, "full screen is remembered, and gives the window its size back") {
    const auto becomes = [this](Size wanted) {
        return eventually([&] { return size() == wanted; });
    };
    {
        const Process game = shell.start("scanline play --size 320x180");
        focusGame();
        xdotool("key F11");
        CHECK(becomes({1280, 720}));
        REQUIRE(eventually([this] {
            return shell.run("cat home/settings.json").out.contains(R"("full_screen": true)");
        }));
    }
    const Process game = shell.start("scanline play --size 320x180");
    focusGame();
    CHECK(becomes({1280, 720}));
    xdotool("key F11");
    CHECK(becomes({320, 180}));
}

TEST_CASE_FIXTURE(Desktop, "the key with the full stop is the same one on a French keyboard") {
    shell.require("setxkbmap fr && scanline new mine.json");
    const std::string before = shell.read("mine.json");
    const Process game = shell.start("scanline studio mine.json --size 640x360");
    focusGame();
    CHECK(eventually([&] {
        xdotool("key semicolon sleep 0.1 key ctrl+s sleep 0.1");
        return shell.read("mine.json") != before;
    }));
}

TEST_CASE_FIXTURE(Desktop, "the sound comes back after its device has gone") {
    // This device writes a file, and is lost when that reaches the limit of 256 KiB.
    shell.write("sound.conf", "[wave]\nfile = sound.wav\n");
    shell.setVariable("ALSOFT_CONF", "sound.conf");
    shell.setVariable("ALSOFT_DRIVERS", "wave");
    const Process game = shell.start(
        R"(sh -c 'trap "" XFSZ; ulimit -f 512; exec scanline play --size 320x180 2>errors')");
    const auto isPlaying = [this] {
        return shell.run("cat sound.wav").out.size() > 20'000;
    };
    REQUIRE(eventually(isPlaying));
    shell.require("rm sound.wav");
    CHECK(eventually(isPlaying));
}

TEST_CASE_FIXTURE(Desktop, "Ctrl+C in the terminal lets the studio ask about its edits") {
    shell.require("scanline new mine.json");
    const std::string before = shell.read("mine.json");
    Process game =
        shell.start("sh -c 'echo $$ >id; exec scanline studio mine.json --size 640x360'");
    focusGame();
    const auto light = [this] {
        return brightness(grab(), {0, 0, 640, 360});
    };
    REQUIRE(eventually([&] { return light() > 40; }));
    const Canvas unedited = grabStill();
    xdotool("key period");
    REQUIRE(eventually([&] { return grab() != unedited; }));
    const double lit = light();
    shell.require("kill -INT $(cat id)");
    REQUIRE(eventually([&] { return light() < 0.7 * lit; }));

    // The second answer saves.
    const Canvas asking = grabStill();
    xdotool("key Right");
    REQUIRE(eventually([&] { return grab() != asking; }));
    xdotool("key Return");
    CHECK(game.wait() == 0);
    CHECK(shell.read("mine.json") != before);
}

TEST_CASE_FIXTURE(Desktop, "a damaged sound is named, and the race goes on") {
    shell.copyGame();
    std::string name;
    SUBCASE("one that is loaded at the start") {
        name = "engine.ogg";
    }
    SUBCASE("one that is loaded when it is first heard") {
        name = "ambience-birds.ogg";
    }
    shell.require("cd bin/data/sounds && rm " + name + " && echo noise >" + name);
    const Process game = shell.start("bin/scanline play --size 320x180 2>errors");
    focusGame();
    REQUIRE(eventually([&] { return shell.run("cat errors").out.contains(name); }));
    xdotool("key Escape");
    CHECK(eventually([this] { return showsMenu(grab()); }));
}

} // namespace
} // namespace scanline::test
