#include "scanline/content/png.hpp"
#include "support/courses.hpp"
#include "support/shell.hpp"

#include <doctest/doctest.h>
#include <nlohmann/json.hpp>

namespace scanline::test {
namespace {

using Json = nlohmann::json;

TEST_CASE_FIXTURE(Shell, "list names the shipped circuits") {
    CHECK(output("scanline list").contains("lakeside\n"));
}

TEST_CASE_FIXTURE(Shell, "simulate prints a line a run, with seeds counting up") {
    const std::string second =
        output("scanline simulate --seed 5 --runs 2 --ticks 7000 | tail -n 1");
    CHECK(second == output("scanline simulate lakeside --seed 6 --ticks 7000 --driver expert"));
    const Json result = Json::parse(second);
    CHECK(result["race"] == "grand-prix");
    CHECK(result["circuit"] == "lakeside");
    CHECK(result["ticks"] == 7000);
    CHECK(result["laps"] == 1);
    CHECK(result["lap_times"].size() == 1);
    CHECK(result.at("cup").is_null());
}

TEST_CASE_FIXTURE(Shell, "dump writes a picture and the state that simulate reaches") {
    require("scanline dump --tick 600 --size 320x200 --out frames");
    const Json frame = Json::parse(read("frames/frame-000600.json"));
    CHECK(readPng(*this / "frames/frame-000600.png").size() == Size{320, 200});
    CHECK(frame["state_hash"] ==
          Json::parse(output("scanline simulate --ticks 600"))["state_hash"]);
    CHECK(frame["lines"][0]["row"] == 199);
    CHECK(frame["draws"].front()["kind"] == "sky");
    CHECK(frame["draws"].back()["kind"] == "hud");
    CHECK(frame["state"]["cars"].size() >= 8);
}

TEST_CASE_FIXTURE(Shell, "dump --at parks the camera on an empty road") {
    require("scanline dump --at 2200 --size 320x200 --out frames");
    const Json frame = Json::parse(read("frames/frame-000000.json"));
    CHECK(frame["camera"]["distance"] == 2200);
    CHECK(frame["lines"][0]["tunnel"] == true);
    CHECK(frame["state"]["cars"].empty());
}

TEST_CASE_FIXTURE(Shell, "bench reports frames and copies") {
    const Json result =
        Json::parse(output("scanline bench lakeside --size 32x18 --json"))["results"][0];
    CHECK(result["size"] == Json{32, 18});
    CHECK(result["p99_ms"] >= result["median_ms"]);
    CHECK(result["copy_ms"] > 0);
}

TEST_CASE_FIXTURE(Shell, "bench compares threads, sizes and players") {
    const Json results =
        Json::parse(output("scanline bench lakeside --size 32x18 --compare --json"))["results"];
    Json trials;
    for (const Json& result : results) {
        trials.push_back({result["threads"], result["size"][0], result["players"]});
    }
    CHECK(trials == Json{{1, 32, 1}, {2, 32, 1}, {1, 64, 1}, {1, 32, 2}});
}

TEST_CASE_FIXTURE(Shell, "wrong usage exits 2") {
    for (const std::string arguments :
         {"drive", "simulate --driver ace", "simulate --seed -1", "dump --out x",
          "dump --tick 9:3 --out x", "dump --at 1 --size 0x9 --out x"}) {
        CHECK_MESSAGE(run("scanline " + arguments).status == 2, arguments);
    }
}

TEST_CASE_FIXTURE(Shell, "faulty input or a failed write exits 1 and names the cause") {
    write("bad.json", R"([{"length": true}])");
    require("truncate -s 5M huge.json");
    for (const auto& [arguments, cause] :
         std::initializer_list<std::pair<std::string, std::string>>{
             {"simulate bad.json", "bad.json:1:13: error: `length`"},
             {"simulate lakesid", "`lakeside` is probably meant"},
             {"simulate gone.json", "No such file"},
             {"simulate huge.json", "4 MiB"},
             {"dump --at 0 --out bad.json/frames", "Not a directory"},
             {"list >/dev/full", "No space left"}}) {
        const Outcome outcome = run("scanline " + arguments);
        CHECK(outcome.status == 1);
        CHECK_MESSAGE(outcome.err.contains(cause), outcome.err);
    }
}

TEST_CASE_FIXTURE(Shell, "with no display the game says so in one line") {
    const Outcome outcome = run("scanline");
    CHECK(outcome.status == 1);
    CHECK(outcome.err.contains("no display"));
    CHECK(std::ranges::count(outcome.err, '\n') == 1);
}

TEST_CASE_FIXTURE(Shell,
                  "a picture or a recording replaces its own kind, and nothing of an author's") {
    const std::string circuit =
        R"({"theme": {"base": "meadow", "portal": "hill.png"}, "segments": [{"length": 1500}]})";
    write("c.json", circuit);
    require("scanline map lakeside --out hill.png && cp hill.png kept");
    for (const std::string arguments :
         {"map c.json --out hill.png", "map c.json --out c.json", "map lakeside --out c.json",
          "simulate c.json --ticks 9 --record c.json", "simulate --ticks 9 --record hill.png"}) {
        CAPTURE(arguments);
        const Outcome outcome = run("scanline " + arguments);
        CHECK(outcome.status == 1);
        CHECK(outcome.err.contains("give another name"));
    }
    CHECK(read("c.json") == circuit);
    CHECK(read("hill.png") == read("kept"));

    require("scanline map c.json --out kept");
    CHECK(read("hill.png") != read("kept"));
    require(
        "scanline simulate --ticks 9 --record race && scanline simulate --ticks 12 --record race");
    CHECK(output("scanline replay race --verify").contains(R"("ticks":12)"));
}

TEST_CASE_FIXTURE(Shell,
                  "a game that cannot start spoils no recording, and says what it set aside") {
    write("home/records.json", "{");
    write("old.sgr", "an earlier race");
    const Outcome outcome = run("scanline play --record old.sgr");
    CHECK(outcome.err.contains("no display"));
    CHECK(outcome.err.contains("records.json"));
    CHECK(read("old.sgr") == "an earlier race");
    CHECK(run("scanline play").status == 1);
    CHECK_FALSE(std::filesystem::exists(*this / "home/recordings"));
}

TEST_CASE_FIXTURE(Shell, "check passes over the schema that new puts beside a circuit") {
    CHECK(
        output("scanline new mine.json && scanline check *.json").starts_with("mine.json: valid"));
}

TEST_CASE_FIXTURE(Shell, "a program that is parted from its data, or given a faulty car, says so") {
    copyGame();
    std::string car = Shelf().take("cars/formula").text;
    write("bin/data/cars/My_Car.json", car);
    CHECK(run("bin/scanline list").err.contains("My_Car.json: error: rename this file"));

    require("rm bin/data/cars/My_Car.json");
    const std::string list = R"("sections": [)";
    write("bin/data/cars/mine.json", car.insert(car.find(list) + list.size(), "[3, 0, 1, 0, 1], "));
    const std::string faults = run("bin/scanline simulate --car mine").err;
    CHECK(faults.contains("its top cannot be under its bottom"));
    CHECK(faults.contains("from the tail to the nose"));

    require("rm -r bin/data");
    CHECK(run("bin/scanline list").err.contains("the game's data is not here"));
}

TEST_CASE_FIXTURE(Shell, "a championship with a mistyped last circuit does not begin") {
    copyGame();
    require("sed -i s/frost-pass/frost-pas/ bin/data/races/battle.json");
    const Outcome outcome = run("bin/scanline dump --screen next-race --out frames");
    CHECK(outcome.status == 1);
    CHECK(outcome.err.contains("`frost-pass`"));
}

TEST_CASE_FIXTURE(Shell, "with no home to keep its files in, the game says so") {
    const Outcome outcome = run("env -i \"$(command -v scanline)\"");
    CHECK(outcome.status == 1);
    CHECK(outcome.err.contains("set HOME"));
}

TEST_CASE_FIXTURE(Shell, "new refuses a name that would be taken for a shipped circuit") {
    CHECK(run("scanline new lakeside").status == 1);
    CHECK_FALSE(std::filesystem::exists(*this / "lakeside"));
    require("scanline new lakeside.json");
}

} // namespace
} // namespace scanline::test
