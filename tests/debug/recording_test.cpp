#include "scanline/content/drivers.hpp"
#include "scanline/content/png.hpp"
#include "scanline/content/race_kinds.hpp"
#include "scanline/debug/playback.hpp"
#include "support/courses.hpp"
#include "support/pictures.hpp"
#include "support/property.hpp"
#include "support/shell.hpp"

namespace scanline::test {
namespace {

/// Makes `to` from `from` with the text of its first gzip member, the head, edited by sed.
void editHead(const Shell& shell, const std::string& from, const std::string& script,
              const std::string& to) {
    const std::string bytes = shell.read(from);
    shell.write("rest", bytes.substr(bytes.find(bytes.substr(0, 10), 10)));
    shell.require("(zcat " + from + " | head -n 1 | sed '" + script + "' | gzip; cat rest) >" + to);
}

Canvas pictureOf(const Session& session) {
    Frame frame;
    session.drawWithHud(0, {0, 0, 480, 270}, frame);
    return paint(frame);
}

// CI runs this in a build by g++ at -O3 and in one by clang at -O1.
TEST_CASE("the kept recording of each kind of race gives the same hashes") {
    for (const RaceKind& kind : raceKinds()) {
        const std::string file =
            SOURCE_FOLDER "/tests/recordings/" + std::string(kind.name) + ".sgr";
        const Recording recording = readRecording(file);
        CHECK(recording.course.choice.kind == kind.name);
        CHECK(verify(recording, file).standing().laps >= 1);
    }
}

TEST_CASE_FIXTURE(Shell, "a recording replays alike after its circuit and its pictures are gone") {
    makeFolder(*this / "mine");
    writePng(*this / "mine/blob.png", readPng(dataFolder() / "sprites/rock.png"));
    write("mine/c.json",
          R"({"theme": {"base": "desert", "objects": {"blob": {"picture": "blob.png", "width": 9}}},
        "segments": [{"length": 2000, "scenery": [{"object": "blob"}]}]})");
    const std::string result = output("scanline simulate mine/c.json --ticks 1000 --record r.sgr");
    require("scanline dump mine/c.json --tick 900 --size 320x180 --out live && rm -r mine");
    CHECK(output("scanline replay r.sgr --verify") == result);
    require("scanline dump --recording r.sgr --tick 900 --size 320x180 --out later && scanline "
            "diff live later --exit-code");
}

TEST_CASE_FIXTURE(Shell, "a recording that was cut short plays up to its last whole second") {
    require("scanline simulate --ticks 1300 --record r.sgr");
    const std::string whole = read("r.sgr");
    write("cut.sgr", whole.substr(0, whole.size() - 9));
    const Outcome outcome = run("scanline replay cut.sgr --verify");
    CHECK(outcome.status == 0);
    CHECK(outcome.err.contains("cut short"));
    CHECK(outcome.out == output("scanline simulate --ticks 1200"));
}

TEST_CASE_FIXTURE(Shell, "--verify names the first tick found to depart") {
    require("scanline simulate --ticks 500 --record r.sgr");
    Recording recording = readRecording(*this / "r.sgr");
    recording.script.inputs[400].controls[0] = {.brake = Controls::full};
    CHECK_THROWS_WITH(verify(recording, "r"),
                      "r: error: the race departs from the stored state at tick 420");
    editHead(*this, "r.sgr", R"(s/"seed":"1"/"seed":"2"/)", "other.sgr");
    CHECK(run("scanline replay other.sgr --verify").status == 1);
}

TEST_CASE_FIXTURE(Shell,
                  "a recording of other physics says so, and shows the race from its positions") {
    require("scanline simulate --ticks 2400 --record r.sgr");
    editHead(*this, "r.sgr", R"(s/"simulation":[0-9]*/"simulation":0/)", "old.sgr");
    ArtStore art = sharedArt();
    Playback exact(readRecording(*this / "r.sgr"), art);
    Playback shown(readRecording(*this / "old.sgr"), art);
    REQUIRE(shown.remarks().size() == 1);
    CHECK(shown.remarks()[0].contains("simulation version 0"));
    CHECK_FALSE(shown.scriptSoFar());
    for (const Tick tick : {2400, 615, 1999}) {
        exact.seek(tick);
        shown.seek(tick);
        CHECK(std::abs(shown.session().player().pose.distance -
                       exact.session().player().pose.distance) < 0.3);
        CHECK(std::abs(shown.session().player().pose.offset -
                       exact.session().player().pose.offset) < 0.3);
        CHECK(shown.session().world().cars.size() + 1 >= exact.session().world().cars.size());
    }
}

TEST_CASE("a recording of format 1 still opens, whole") {
    ArtStore art = sharedArt();
    const Playback playback(readRecording(SOURCE_FOLDER "/tests/recordings/format-1.sgr"), art);
    CHECK(playback.lastTick() == 11000);
    CHECK(playback.session().world().cars.size() == 8);
    CHECK(playback.session().player().laps == 1);
    CHECK(playback.session().race().standing().score > 0);
    CHECK(brightness(pictureOf(playback.session()), {0, 0, 480, 270}) > 60);
}

TEST_CASE("the timeline marks a battle's crashes too") {
    const VenuePtr venue = venueOf(
        buildCourse({"test.json", R"([{"length": 2000, "walls": "concrete"}])"}, {"battle"}));
    Script script;
    script.inputs.assign(700, {{Controls{.throttle = Controls::full}}});
    script.inputs.resize(1000, {{Controls{.steer = Controls::full, .throttle = Controls::full}}});
    const Playback playback(venue, script);
    REQUIRE_FALSE(playback.milestones().empty());
    CHECK(playback.milestones().front().kind == EventKind::Explosion);
}

TEST_CASE("a frame is the same however its tick was reached") {
    const Script script = driveScript(lakeside(), loadDriver("flat-out"), 3, 3000);
    Playback playback(lakesideVenue(), script);
    REQUIRE_FALSE(playback.milestones().empty());
    const Tick smoking = playback.milestones().front().tick + 50;
    Session straight(lakesideVenue(), script);
    for (const TickInput& input :
         std::span(script.inputs).first(static_cast<std::size_t>(smoking))) {
        straight.step(input);
    }
    for (const Tick from : {Tick{3000}, Tick{0}, smoking + 1, smoking - 1}) {
        playback.seek(from);
        CHECK(pictureOf(playback.session()) != pictureOf(straight));
        playback.seek(smoking);
        CHECK(pictureOf(playback.session()) == pictureOf(straight));
    }
}

TEST_CASE_FIXTURE(Shell, "a bad recording or a failed write exits 1 and names the cause") {
    require("scanline simulate --ticks 600 --record r.sgr && : >empty.sgr && echo hello | gzip "
            ">other.sgr");
    require("head -c 300000000 /dev/zero | gzip -1 >bomb.sgr");
    std::string damaged = read("r.sgr");
    damaged[damaged.size() - 400] ^= 1;
    write("damaged.sgr", damaged);
    editHead(*this, "r.sgr", R"(s/"format":2/"format":3/)", "newer.sgr");
    editHead(*this, "r.sgr", R"(s|"car":"formula"|"car":"../drivers"|)", "prying.sgr");
    for (const auto& [arguments, cause] :
         std::initializer_list<std::pair<std::string, std::string>>{
             {"replay empty.sgr --verify", "is empty"},
             {"replay other.sgr --verify", "not a Scanline GP recording"},
             {"replay damaged.sgr --verify", "is damaged"},
             {"replay newer.sgr --verify", "newer format"},
             {"replay bomb.sgr --verify", "over its limit"},
             {"replay prying.sgr --verify", "is damaged"},
             {"dump --recording r.sgr --tick 0:601 --out frames",
              "tick 601 is past the end of the recording, at tick 600"},
             {"simulate --record /dev/full", "No space left"},
             {"dump --tick 5 --raw >/dev/full", "No space left"}}) {
        const Outcome outcome = run("scanline " + arguments);
        CHECK(outcome.status == 1);
        CHECK_MESSAGE(outcome.err.contains(cause), outcome.err);
    }
    CHECK_FALSE(std::filesystem::exists(*this / "frames"));
}

TEST_CASE_FIXTURE(Shell, "no changed byte makes a recording give another race") {
    require("scanline simulate --ticks 600 --record r.sgr");
    const std::string whole = read("r.sgr");
    const Script sound = decodeRecording({"r", whole}).script;
    checkProperty(60, [&] {
        std::string bytes = whole;
        char& byte =
            bytes[static_cast<std::size_t>(anyBetween(0, static_cast<int>(bytes.size()) - 1))];
        byte = static_cast<char>(byte ^ anyBetween(1, 127));
        try {
            const Recording recording = decodeRecording({"r", bytes});
            RC_ASSERT(std::equal(recording.script.inputs.begin(), recording.script.inputs.end(),
                                 sound.inputs.begin()));
            verify(recording, "r");
        } catch (const ContentError& error) {
            RC_ASSERT(!std::string_view(error.what()).contains("departs"));
        }
    });
}

} // namespace
} // namespace scanline::test
