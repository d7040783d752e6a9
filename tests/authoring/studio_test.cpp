#include "scanline/authoring/studio.hpp"

#include "scanline/authoring/editor.hpp"
#include "scanline/content/png.hpp"
#include "support/courses.hpp"
#include "support/pictures.hpp"
#include "support/player.hpp"

#include <doctest/doctest.h>

#include <set>

namespace scanline::test {
namespace {

const std::string draft = R"([
  { "length": 1600 }, // the straight
  { "length": 300, "turn": 40 }
]
)";

struct Author : Player {
    Author() {
        write("c.json", draft);
        reopen();
    }

    /// The studio that was open is dropped without a word, as by a crash.
    void reopen() {
        open([this](Game& fresh) { return showStudio(fresh, *this / "c.json", {}); });
        std::ignore = look(); // which tells it the size of the window
    }

    std::string saved() {
        tapWithControl(Key::S);
        return read("c.json");
    }
};

TEST_CASE_FIXTURE(
    Author, "the keys edit segments, saving keeps the comments, and undo gives back every byte") {
    tap({Key::Down, Key::Tab});
    type(U"-75");
    tap({Key::Enter, Key::Tab, Key::Period, Key::T});
    tapWithControl(Key::D);
    tap({Key::Up, Key::Up, Key::I});
    CHECK(read("c.json") == draft);
    const std::string edited = R"([
  { "length": 1600 }, // the straight
  { "length": 200 },
  { "length": 300, "turn": -75, "rise": 1, "tunnel": true },
  { "length": 300, "turn": -75, "rise": 1, "tunnel": true }
]
)";
    CHECK(saved() == edited);
    tap(Key::Delete);
    for (int edit = 0; edit < 6; ++edit) {
        tapWithControl(Key::Z);
    }
    CHECK(saved() == draft);
    for (int edit = 0; edit < 5; ++edit) {
        tapWithControl(Key::Y);
    }
    CHECK(saved() == edited);
}

TEST_CASE_FIXTURE(Author, "an edit that would make the circuit faulty is refused") {
    type(U"5");
    tap(Key::Enter);
    CHECK(saved() == draft);
}

TEST_CASE_FIXTURE(Author, "the mouse places, moves and removes an object") {
    tap(Key::O);
    click(700, 300);
    const Prop placed = courseOf(saved()).circuit.segments[0].props.at(0);
    CHECK(placed.offset > 10);
    buttons.handle(MouseEvent{700, 280, true});
    for (const int x : {700, 400, 190}) {
        buttons.handle(MouseEvent{x, 280});
        wait(0.03);
    }
    buttons.handle(MouseEvent{190, 280, false});
    CHECK(courseOf(saved()).circuit.segments[0].props.at(0).offset < -10);
    tapWithControl(Key::Z);
    CHECK(courseOf(saved()).circuit.segments[0].props.at(0).offset == placed.offset);
    tap({Key::N, Key::Delete});
    CHECK(courseOf(saved()).circuit.segments[0].props.empty());
}

TEST_CASE_FIXTURE(Author, "a save from elsewhere shows within 200 ms at the same place, and a "
                          "faulty one keeps the road") {
    tap(Key::Down);
    const Canvas before = look();
    write("c.json", "[{\"length\": }]");
    wait(0.2);
    CHECK(difference(look(), before).bottom < 100); // the message alone
    write("c.json", R"([{"length": 1600}, {"length": 333, "turn": -40}])");
    wait(0.2);
    tap(Key::Enter);
    CHECK(session().world().road->length() == 1933);
    CHECK(session().player().pose.distance == doctest::Approx(1600).epsilon(0.005));
    tap(Key::Escape);
    CHECK(gameMode->screen().session() == nullptr);
    CHECK_FALSE(game->quit);
}

TEST_CASE_FIXTURE(Author,
                  "a drive on a gem level has the turbo and the gems, and no police or end") {
    write("c.json", R"([{"length": 2000, "gems": [{"at": 60}]}])");
    wait(0.2);
    tap(Key::Enter);
    buttons.handle(KeyEvent{Key::Up, true});
    buttons.handle(KeyEvent{Key::Space, true});
    wait(2.5);
    CHECK(session().player().power == 1.35);
    std::vector<HudItem> items;
    session().race().rules().listHudItems(session().world(), 0, items);
    const auto gems = std::ranges::find(items, "GEMS", &HudItem::label);
    REQUIRE(gems != items.end());
    CHECK(gems->value == 1);
    CHECK(session().world().cars.size() == 1);
    CHECK_FALSE(session().world().players[0].done);
}

TEST_CASE_FIXTURE(Author, "a file that has changed on disk is never overwritten unasked") {
    tap(Key::T);
    const std::string theirs = draft + "// theirs\n";
    write("c.json", theirs);
    wait(0.2);
    tap(Key::Enter); // keep my edits
    CHECK(saved() == theirs);
    tap({Key::Right, Key::Right, Key::Enter}); // overwrite it
    CHECK(read("c.json").contains("tunnel"));
}

TEST_CASE_FIXTURE(Author,
                  "a change from elsewhere that has been undone is not overwritten unasked") {
    const std::string theirs = draft + "// theirs\n";
    write("c.json", theirs);
    wait(0.2);
    tapWithControl(Key::Z);
    CHECK(saved() == theirs);
    tap(Key::Enter); // go back
    buttons.handle(KeyEvent{Key::LeftShift, true});
    tapWithControl(Key::Z); // a redo
    buttons.handle(KeyEvent{Key::LeftShift, false});
    tap(Key::T);
    CHECK(saved().contains("tunnel"));
    CHECK(read("c.json").contains("theirs"));
}

TEST_CASE_FIXTURE(Author, "R drives again from the same place") {
    tap(Key::Enter);
    wait(2);
    REQUIRE(session().player().pose.distance > 50);
    tap(Key::R);
    CHECK(session().player().pose.distance < 5);
}

TEST_CASE_FIXTURE(Author, "the author's own kind of object is the first on offer") {
    writePng(*this / "totem.png", Canvas({8, 8}));
    write("c.json", R"({"theme": {"objects": {"totem": {"picture": "totem.png", "width": 4}}},
                        "segments": [{"length": 1600}]})");
    wait(0.3);
    tap({Key::O, Key::Enter});
    CHECK(saved().contains(R"("object": "totem")"));
}

TEST_CASE_FIXTURE(Author, "steering and the turbo do not answer a question") {
    tap({Key::T, Key::Escape, Key::Left, Key::Space, Key::Right, Key::Right, Key::Space});
    CHECK_FALSE(game->quit);
}

TEST_CASE_FIXTURE(Author, "a number that is being typed is taken by whatever comes next") {
    type(U"1,750");
    SUBCASE("a save") {}
    SUBCASE("an arrow") {
        tap(Key::Down);
    }
    SUBCASE("a click") {
        click(1000, 56);
    }
    SUBCASE("closing the window") {
        buttons.handle(CloseRequested{});
        wait(0.1);
        CHECK_FALSE(game->quit);
        tap(Key::Enter);
    }
    CHECK(saved().contains(R"("length": 1750 })"));
}

TEST_CASE_FIXTURE(Author,
                  "the wheel changes a cell that was clicked, and not one that it scrolled to") {
    const auto roll = [this] {
        buttons.handle(MouseEvent{.x = 1000, .y = 56, .wheel = -1});
        wait(0.05);
    };
    roll();
    roll();
    CHECK(saved() == draft);
    click(1000, 56);
    roll();
    CHECK(saved().contains(R"("length": 290,)"));
}

TEST_CASE_FIXTURE(Author, "closing never drops edits unasked") {
    tap(Key::T);
    buttons.handle(CloseRequested{});
    wait(0.1);
    tap(Key::Enter);
    CHECK_FALSE(game->quit);
    tap({Key::Escape, Key::Right, Key::Enter});
    CHECK(game->quit);
    CHECK(read("c.json").contains("tunnel"));
}

TEST_CASE_FIXTURE(Author, "edits outlast a studio that is killed, however often") {
    tap(Key::T);
    reopen();
    buttons.handle(CloseRequested{}); // with no answer
    wait(0.1);
    reopen();
    tap(Key::Escape);
    reopen();
    tap(Key::Enter);
    CHECK(read("c.json") == draft);
    CHECK(saved().contains("tunnel"));
    CHECK(std::filesystem::is_empty(folders().drafts()));
    tapWithControl(Key::Z);
    CHECK(saved() == draft);
}

TEST_CASE_FIXTURE(Author, "two studios on one file each keep their own edits") {
    tap(Key::T);
    // The first stays open.
    auto firstGame = std::move(game);
    auto first = std::move(gameMode);
    reopen();
    tap({Key::Down, Key::T});
    CHECK(std::ranges::distance(std::filesystem::directory_iterator(folders().drafts())) == 2);
    tap({Key::Escape, Key::Right, Key::Right, Key::Enter}); // leaves without them
    first.reset();
    reopen();
    tap(Key::Enter);
    const std::string text = saved();
    CHECK(text.find("tunnel") < text.find("the straight"));
}

TEST_CASE_FIXTURE(Author, "edits that were given up do not come back") {
    tap(Key::T);
    CHECK_FALSE(std::filesystem::is_empty(folders().drafts()));
    SUBCASE("by undoing them") {
        tapWithControl(Key::Z);
    }
    SUBCASE("on leaving") {
        tap({Key::Escape, Key::Right, Key::Right, Key::Enter});
    }
    SUBCASE("when they were offered") {
        reopen();
        tap({Key::Right, Key::Enter});
    }
    reopen();
    tap(Key::Enter); // which drives, if nothing is asked
    CHECK(gameMode->screen().session() != nullptr);
}

TEST_CASE_FIXTURE(Author, "edits that cannot be brought back are kept until they can") {
    writePng(*this / "mine.png", Canvas({8, 8}));
    write("c.json", R"({"theme": {"portal": "mine.png"}, "segments": [{"length": 2000}]})");
    wait(0.2);
    tap(Key::T);
    write("c.json", draft);
    std::filesystem::rename(*this / "mine.png", *this / "away.png");
    reopen();
    tap(Key::Enter);
    std::filesystem::rename(*this / "away.png", *this / "mine.png");
    tap(Key::Enter);
    CHECK(saved().contains("mine.png"));
}

TEST_CASE_FIXTURE(
    Shell,
    "edits within a mirrored group come out as they are seen, and an object can cross a joint") {
    write(
        "c.json",
        R"({"segments": [{"length": 1500}, {"group": "a", "mirror": true}], "groups": {"a": [{"length": 200}]}})");
    ArtStore art = sharedArt();
    Document document(*this / "c.json", {}, art);
    Editor editor(document);
    editor.goToSegment(1);
    editor.set(Field::Turn, 30);
    const Catalogue catalogue = document.course().catalogue;
    const auto lamp = static_cast<ObjectId>(
        std::ranges::find(catalogue, "city-lamp-right", &ObjectType::name) - catalogue.begin());
    editor.placeObject(lamp, {1490, 20});
    editor.moveSelected({1510, 21});
    CHECK(document.text().contains(
        R"({"length": 200, "turn": -30, "objects": [{ "object": "city-lamp-left", "at": 10, "offset": -21 }]})"));
    editor.moveSelected({100, 22});
    CHECK(document.course().circuit.segments[0].props.at(0).offset == 22);
    CHECK(document.course().circuit.segments[1].props.empty());
    editor.placeObject(lamp, {1600, 20});
    CHECK(catalogue[document.course().circuit.segments[0].props.at(0).object].name ==
          "city-lamp-right");
    CHECK(catalogue[document.course().circuit.segments[1].props.at(0).object].name ==
          "city-lamp-right");
}

TEST_CASE_FIXTURE(Author, "a shipped circuit is saved as a copy, which is opened the next time") {
    const std::filesystem::path home = std::filesystem::current_path();
    std::filesystem::current_path(*this / "");
    Document document("Lakeside", {}, game->art);
    const std::string shipped = loadCourse("lakeside").source().text;
    CHECK(document.text().contains(R"("$schema": "circuit.schema.json")"));
    CHECK_FALSE(document.watch());
    CHECK(document.diskFault().empty());
    document.edit(draft);
    CHECK(document.save());
    CHECK(read("lakeside.json") == draft);
    CHECK(std::filesystem::exists(*this / "circuit.schema.json"));
    CHECK(Document("lakeside", {}, game->art).text() == draft);
    CHECK(loadCourse("lakeside").source().text == shipped);
    std::filesystem::current_path(home);
}

TEST_CASE_FIXTURE(Author,
                  "a picture that was missing is noticed when it turns up in another folder") {
    Document document(*this / "c.json", {}, game->art);
    makeFolder(*this / "art");
    write("c.json", R"({"theme": {"portal": "art/hill.png"}, "segments": [{"length": 2000}]})");
    document.watch();
    document.watch();
    CHECK(document.diskFault().contains("art/hill.png"));
    writePng(*this / "art/hill.png", Canvas({8, 8}));
    document.watch();
    CHECK(document.diskFault().empty());
    CHECK(document.course().theme.portalHill.name == "art/hill.png");
}

} // namespace
} // namespace scanline::test
