// The studio's edits and its selection, without its screen.
#include "scanline/authoring/editor.hpp"
#include "support/shell.hpp"

#include <doctest/doctest.h>

namespace scanline::test {
namespace {

const std::string grove = R"([
  { "length": 800, "objects": [
    { "object": "pine", "at": 100, "offset": 20 },
    { "object": "oak", "at": 102, "offset": 20 }] },
  { "length": 800, "objects": [{ "object": "oak", "at": 700, "offset": 0 }] }
])";

struct Forester : Shell {
    ArtStore art;
    Document document{plant(), {}, art};
    Editor editor{document};

    [[nodiscard]] std::filesystem::path plant() const {
        write("c.json", grove);
        return *this / "c.json";
    }
    [[nodiscard]] std::string_view selectedName() const {
        const std::optional<PlacedObject> object = editor.selected();
        return object ? std::string_view(document.course().catalogue[object->type].name) : "none";
    }
};

TEST_CASE_FIXTURE(Forester, "an object stays selected as it passes another, and through an undo") {
    editor.selectNext();
    for (const double distance : {102.0, 104.0, 600.0}) {
        editor.moveSelected({distance, 20});
        CHECK(selectedName() == "pine");
    }
    for (int edit = 0; edit < 3; ++edit) {
        document.undo();
        editor.followSelection();
        CHECK(selectedName() == "pine");
    }
    editor.moveSelected({102, 20});
    editor.goTo(50);
    editor.select(std::nullopt);
    std::set<std::string_view> reached;
    for (int press = 0; press < 2; ++press) {
        editor.selectNext();
        reached.insert(selectedName());
    }
    CHECK(reached == std::set<std::string_view>{"oak", "pine"});
}

TEST_CASE_FIXTURE(Forester,
                  "an object stays selected in another segment, and as older edits are undone") {
    editor.set(Field::Length, 700);
    editor.selectNext();
    editor.moveSelected({750, 20});
    CHECK(editor.selected().value_or(PlacedObject{}).distance == 750);
    for (int edit = 0; edit < 2; ++edit) {
        document.undo();
        editor.followSelection();
        CHECK(selectedName() == "pine");
    }
}

TEST_CASE_FIXTURE(Forester, "an object that is taken away passes the selection to no other") {
    editor.selectNext();
    editor.selectNext();
    const ObjectId oak = editor.selected().value_or(PlacedObject{}).type;
    editor.placeObject(oak, {110, 20});
    CHECK(editor.selected().value_or(PlacedObject{}).distance == 110);
    document.undo();
    editor.followSelection();
    CHECK(selectedName() == "none");
}

TEST_CASE_FIXTURE(Forester, "an object that is left out of sight is let go") {
    editor.selectNext();
    editor.goTo(0);
    CHECK(selectedName() == "pine");
    editor.goToSegment(1);
    CHECK(selectedName() == "none");
    editor.goTo(0);
    editor.selectNext();
    editor.insertSegment();
    CHECK(selectedName() == "none");
}

TEST_CASE_FIXTURE(Forester, "a segment has the warnings of what stands in it") {
    const std::vector<Segment>& segments = document.course().circuit.segments;
    CHECK(document.warningOf(segments[0]) == nullptr);
    REQUIRE(document.warningOf(segments[1]) != nullptr);
    CHECK(document.warningOf(segments[1])->message.contains("oak"));
}

TEST_CASE_FIXTURE(Forester, "no edit makes a file too large to open again") {
    CHECK_THROWS_AS(document.edit(grove + std::string(4 * mebibyte, ' ')), ContentError);
}

} // namespace
} // namespace scanline::test
