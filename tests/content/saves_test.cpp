#include "scanline/content/saves.hpp"

#include "support/courses.hpp"
#include "support/player.hpp"

#include <doctest/doctest.h>

namespace scanline::test {
namespace {

Result scoring(std::int64_t score) {
    return {std::to_string(score), "ABC", "FORMULA", score};
}

TEST_CASE_FIXTURE(Player, "two running copies lose none of each other's scores or settings") {
    {
        Saves first(folders());
        Saves second(folders());
        first.change({.musicVolume = 10});
        second.change({.mph = true});
        for (int race = 1; race <= 5; ++race) {
            first.enter(lakeside(), scoring(race));
            second.enter(lakeside(), scoring(100 + race));
        }
    }
    const Saves later(folders());
    CHECK(later.settings() == Settings{.musicVolume = 10, .mph = true});
    CHECK(later.table(lakeside()).results.size() == 10);
    CHECK(later.hiScore() == 105);
}

TEST_CASE_FIXTURE(Player, "a damaged or newer file is kept aside and reported") {
    const std::string newer = R"({"format": 2, "tables": "of the future"})";
    write("home/records.json", newer);
    write("home/settings.json", "{\"mph\": tr");
    Saves saves(folders());
    saves.enter(lakeside(), scoring(7));
    saves.change({.calm = true});
    const std::vector<std::string> reported = saves.finish();
    CHECK(std::ranges::count_if(reported, [](const std::string& notice) {
              return notice.contains("is kept as");
          }) == 2);
    CHECK(read("home/records.json.kept-1") == newer);
    CHECK(read("home/settings.json.kept-1") == "{\"mph\": tr");
    CHECK(Saves(folders()).hiScore() == 7);
}

TEST_CASE_FIXTURE(Player, "a home that cannot be written still plays, and says so") {
    write("home", "a file, where a folder should be");
    launch(lakeside());
    game->saves.enter(lakeside(), scoring(7));
    wait(5);
    CHECK(mode() == Mode::Racing);
    CHECK(game->saves.hiScore() == 7);
    CHECK(notices.contains("Not a directory"));

    // With no race to record, the notice can only be of the records.
    Saves saves(folders());
    std::ignore = saves.takeNotices();
    saves.enter(lakeside(), scoring(8));
    CHECK(saves.finish().size() == 1);
}

TEST_CASE("a table keeps the ten best, by score and then by lap, and every cup") {
    RecordTable table;
    table.enter({"cup", "ABC", "", 0, 6, 6000, "cup-bronze"});
    table.enter({"quick", "ABC", "", 0, 3, 5000});
    CHECK(table.results.front().id == "quick");
    for (int score = 1; score <= 11; ++score) {
        table.enter(scoring(score));
    }
    CHECK(table.results.front().score == 11);
    CHECK(table.results.back().score == 2);
    CHECK(table.prizes.contains("cup-bronze"));
}

} // namespace
} // namespace scanline::test
