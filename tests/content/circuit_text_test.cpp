#include "scanline/content/circuit_text.hpp"

#include "support/courses.hpp"

#include <doctest/doctest.h>

namespace scanline::test {
namespace {

const std::string commented = "\xef\xbb\xbf[ // mine\r\n"
                              "\t{\"Length\": 1.2e3 /* long */, \"turn\": 5}, // first\r\n"
                              "\t// between\r\n"
                              "\t{ \"length\": 400 } // last\r\n"
                              "]\r\n";
const Origin firstItem = commented.find('{');
const Origin lastItem = commented.rfind('{');

std::string commentedWith(const std::string& from, const std::string& to) {
    return std::string(commented).replace(commented.find(from), from.size(), to);
}

TEST_CASE("setting or removing a key changes only its own text") {
    CHECK(setMember(commented, firstItem, "length", "1300") == commentedWith("1.2e3", "1300"));
    CHECK(setMember(commented, lastItem, "rise", "4") == commentedWith("400", "400, \"rise\": 4"));
    CHECK(removeMember(commented, firstItem, "turn") == commentedWith(", \"turn\": 5", ""));
    CHECK(appendToMember(commented, lastItem, "oil", "{}") ==
          commentedWith("400", "400, \"oil\": [{}]"));
}

TEST_CASE("an inserted segment takes the layout of its neighbour, whose comment stays with it") {
    CHECK(insertItemAfter(commented, firstItem, "{}") ==
          commentedWith("// first", "// first\r\n\t{},"));
    CHECK(insertItemAfter(commented, lastItem, "{}") ==
          commentedWith("} // last", "}, // last\r\n\t{}"));
    CHECK(insertItemAfter("[{},{}]", 1, "[]") == "[{}, [],{}]");
}

TEST_CASE("a removed segment takes one comma along, and leaves the comments round it") {
    CHECK(removeItem(commented, lastItem) ==
          "\xef\xbb\xbf[ // mine\r\n\t{\"Length\": 1.2e3 /* long */, \"turn\": 5} // first\r\n\t// "
          "between\r\n\t // last\r\n]\r\n");
    CHECK(removeItem("[\n  {},\n  [],\n  {}\n]", 10) == "[\n  {},\n  {}\n]");
    CHECK(removeItem("[{} /* , */\n, []]", 1) == "[ /* , */\n []]");
}

} // namespace
} // namespace scanline::test
