#include "scanline/content/shelf.hpp"
#include "support/fuzz_target.hpp"

#include <doctest/doctest.h>

namespace scanline::test {
namespace {

TEST_CASE("each of the fuzzer's seeds and findings is accepted or refused, as its name says") {
    for (const auto& entry :
         std::filesystem::recursive_directory_iterator(SOURCE_FOLDER "/tests/fuzz_corpus")) {
        if (entry.is_directory()) {
            continue;
        }
        const std::string name = entry.path().filename();
        CHECK_MESSAGE(feedReader(entry.path().parent_path().filename(),
                                 readSource(entry.path()).text) == name.starts_with("accepted-"),
                      name);
    }
}

} // namespace
} // namespace scanline::test
