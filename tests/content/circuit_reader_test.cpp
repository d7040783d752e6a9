#include "support/courses.hpp"

#include <doctest/doctest.h>

namespace scanline::test {
namespace {

std::uint64_t hashAfterRacing(const std::string& json) {
    return raceToEnd(courseOf(json), "flat-out", 1).stateHash();
}

std::string repeated(std::string_view text, int times) {
    std::string all;
    for (int time = 0; time < times; ++time) {
        all += text;
    }
    return all;
}

TEST_CASE("a circuit gives the same race however it is spelt or saved") {
    const std::uint64_t plain = hashAfterRacing(
        R"({"segments": [{"length": 1200}, {"length": 300, "turn": 90, "rise": 12}]})");
    const char* fromNotepad = "\xef\xbb\xbf// mine\r\n[{\"length\": 1200}, /* é */\r\n"
                              "\t{\"length\": 300, \"turn\": 90, \"rise\": 12}]\r\n";
    for (
        const char* json :
        {R"([{"length": 1200}, {"length": 300, "turn": 90, "rise": 12}])",
         R"([{"length": 1.2e3, "turn": -0.0, "tunnel": false}, {"rise": 12.0, "turn": 90, "length": 300}])",
         R"([{"length": 400.1}, {"length": 799.9}, {"length": 100, "turn": 30, "rise": 4}, {"length": 200, "turn": 60, "rise": 8}])",
         R"({"Theme": " Meadow ", "SEGMENTS": [{"Length": 1200}, {"length": 300, "Turn": 90, "rise": 12}]})",
         fromNotepad}) {
        CHECK_MESSAGE(hashAfterRacing(json) == plain, json);
    }
    CHECK(hashAfterRacing(R"([{"length": 1200}, {"length": 300, "turn": 91, "rise": 12}])") !=
          plain);
}

TEST_CASE("a fault is shown with its file, line, column, source line and a caret") {
    CHECK(faultOf("[\n  {\"length\": 2000, \"trun\": 5}\n]") ==
          "test.json:2:20: error: unknown key `trun`; `turn` is probably meant\n"
          "  {\"length\": 2000, \"trun\": 5}\n"
          "                   ^");
}

TEST_CASE("each kind of fault is named, at its place") {
    for (const auto& [json, message] : std::initializer_list<std::pair<std::string, std::string>>{
             {"", "1:1: error: the file is empty"},
             {R"([{"length": 2000},])", "1:18: error: a comma follows the last item"},
             {R"([{"length": 2000} {"length": 9}])", "1:18: error: a comma is missing"},
             {R"([{"length": 2000})", "1:18: error: the file ends before"},
             {R"([{'length': 2000}])", "1:3: error: JSON needs straight double quotes"},
             {R"([{"length": 2000, "Length": 9}])", "1:19: error: `length` is given twice"},
             {R"([{"length": "2 km"}])", "1:13: error: `length` must be a plain number, in metres"},
             {R"([{"length": 0}])", "1:13: error: `length` must be a positive"},
             {R"([{"length": 1e999}])", "1:13: error: this number is too large"},
             {R"([{"length": 2000, "turn": null}])", "1:27: error: `turn` must be a plain number"},
             {R"([{"turn": 5}])", "1:2: error: `length` is missing"},
             {R"({"name": "é", "format": 2})", "1:25: error: this file is of a newer format"},
             {"{\"name\": \"\xe9\"}", "1:11: error: this is not UTF-8"},
             {std::string("[{\"length\": 2000}]\0x", 20), "1:19: error: a NUL byte"}}) {
        CHECK_MESSAGE(faultOf(json).contains(message), faultOf(json));
    }
}

TEST_CASE("one run reports all of a file's faults") {
    const std::string faults = faultOf("{\"theme\": \"medow\", \"segments\": [\n{\"length\": -5},\n"
                                       "{\"length\": 2000, \"tunnel\": \"yes\"}]}");
    CHECK(faults.contains("1:11: error: unknown theme `medow`; `meadow` is probably meant"));
    CHECK(faults.contains("2:12: error: `length`"));
    CHECK(faults.contains("3:28: error: `tunnel` must be true or false"));
}

TEST_CASE("a refusal gives the limit, and a circuit on the limit is accepted") {
    CHECK(faultOf(R"([{"length": 1499}])").contains("1,500 m"));
    CHECK(faultOf(R"([{"length": 1e300}])").contains("500 km"));
    CHECK(faultOf(R"([{"length": 300000}, {"length": 200001}])").contains("500 km"));
    CHECK(faultOf(R"([{"length": 2000}, {"length": 39, "turn": 90}])").contains("25 m"));
    CHECK(faultOf(R"([{"length": 2000, "rise": -601}])").contains("30%"));
    CHECK(faultOf(R"([{"length": 2000, "scenery": [{"object": "oak", "every": 1e-9}]}])")
              .contains("500,000"));
    CHECK(faultOf(repeated("[", 100'000)).contains("32 levels"));
    CHECK(faultOf("[" + repeated(R"({"length": 1},)", 20'000) + R"({"length": 1}])")
              .contains("20,000"));
    CHECK(faultOf(R"([{"length": 1460, "rise": 438}, {"length": 40, "turn": 90}])").empty());
}

} // namespace
} // namespace scanline::test
