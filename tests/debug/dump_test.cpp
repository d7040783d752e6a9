#include "scanline/content/png.hpp"
#include "scanline/debug/dump.hpp"
#include "support/courses.hpp"
#include "support/pictures.hpp"
#include "support/shell.hpp"

#include <doctest/doctest.h>
#include <nlohmann/json.hpp>
#include <sstream>

namespace scanline::test {
namespace {

const std::string smallDump = "scanline dump --size 320x180 ";

TEST_CASE_FIXTURE(Shell, "a range of ticks includes its end, and its raw frames are its pictures") {
    require(smallDump + "--tick 500:520:10 --out frames && " + smallDump +
            "--tick 500:520:10 --raw >raw");
    CHECK(output("ls frames | wc -l") == "6\n");
    const Canvas last = readPng(*this / "frames/frame-000520.png");
    std::string rgba;
    for (const Pixel pixel : last.pixels()) {
        for (const unsigned shift : {16U, 8U, 0U, 24U}) {
            rgba += static_cast<char>(pixel >> shift);
        }
    }
    CHECK(read("raw").substr(2 * rgba.size()) == rgba);
    require(smallDump + "--tick 500:520:10 --sheet --out sheet");
    const Canvas sheet = readPng(*this / "sheet/sheet.png");
    CHECK(sheet.size() == Size{640, 360});
    CHECK(sheet.at(600, 300) == 0xff000000);
    CHECK(sheet.at(160, 180 + 140) == last.at(160, 140));
}

TEST_CASE_FIXTURE(Shell,
                  "--pixel lists just the draws that change a pixel, and --until stops at each") {
    const auto report =
        nlohmann::json::parse(output(smallDump + "--tick 600 --pixel 160,140 --out asked"));
    CHECK(report["line"]["row"] == 140);
    CHECK(report["draws"].back()["name"] == "player");
    const int car = report["draws"].back()["index"];
    require(smallDump + "--tick 600 --out whole && " + smallDump +
            "--tick 600 --out with --until " + std::to_string(car) + " && " + smallDump +
            "--tick 600 --out without --until " + std::to_string(car - 1));
    const auto pixelOf = [this](const std::string& folder) {
        return readPng(*this / (folder + "/frame-000600.png")).at(160, 140);
    };
    CHECK(pixelOf("with") == pixelOf("whole"));
    CHECK(pixelOf("without") != pixelOf("whole"));
}

TEST_CASE("each overlay draws something, and each screen can be dumped") {
    const Shell shell;
    std::ostringstream results;
    const auto dumped = [&](const Inspection& inspection, const auto& dump) {
        Dumper dumper({shell / "out", {320, 180}, 1, DumpForm::Files, inspection}, results);
        dump(dumper);
        dumper.finish();
        return readPng(shell / "out/frame-000000.png");
    };
    const auto grid = [](Dumper& dumper) {
        dumper.dumpTick(Session(lakesideVenue(), {}), 0);
    };
    std::vector<Canvas> pictures{dumped({}, grid)};
    for (std::size_t kind = 0; kind < overlayNames.size(); ++kind) {
        pictures.push_back(dumped({1U << kind}, grid));
    }
    for (const std::string_view screen : screenNames()) {
        pictures.push_back(
            dumped({}, [&](Dumper& dumper) { dumper.dumpScreen(lakeside(), screen); }));
    }
    for (const Canvas& picture : pictures) {
        CHECK(std::ranges::count(pictures, picture) == 1);
    }
}

TEST_CASE_FIXTURE(Shell, "diff names the first frame and field that differ, and marks the pixels") {
    require(smallDump + "--tick 0:2 --out a && cp -r a b");
    CHECK(output("scanline diff a b") == "no difference in 3 frames\n");
    auto json = nlohmann::ordered_json::parse(read("b/frame-000001.json"));
    json["lines"][4]["dx"] = 0.5;
    write("b/frame-000001.json", json.dump(2));
    Canvas picture = readPng(*this / "b/frame-000001.png");
    picture.at(7, 9) = toPixel(black);
    writePng(*this / "b/frame-000001.png", picture);
    const std::string report = output("scanline diff a b --out d.png");
    CHECK(report.contains("frame-000001 is the first"));
    CHECK(report.contains("lines[4].dx: "));
    CHECK(report.contains(" against 0.5\n  pixels: 1 differ, within [7, 9, 8, 10]"));
    CHECK(readPng(*this / "d.png").at(7, 9) == toPixel(rgb(0xff40ff)));
}

TEST_CASE_FIXTURE(Shell, "a dump that fails half way does not look whole") {
    require("mkdir -p frames && ln -s /dev/full frames/frame-000001.png");
    const Outcome outcome = run(smallDump + "--tick 0:2 --out frames");
    CHECK(outcome.status == 1);
    CHECK(outcome.err.contains("No space left"));
    CHECK(run("scanline diff frames frames").err.contains("never finished"));
}

TEST_CASE_FIXTURE(Shell, "a dump that is refused leaves the one before it whole") {
    require(smallDump + "--tick 10 --out frames");
    CHECK(run(smallDump + "--tick 10 --second-player --out frames").status == 1);
    CHECK(output("scanline diff frames frames") == "no difference in 1 frame\n");
}

} // namespace
} // namespace scanline::test
