// Runs a RapidCheck property with a fixed seed, so that every run tries the same cases.
#pragma once

#include <doctest/doctest.h>
#include <rapidcheck.h>

#include <sstream>

namespace scanline::test {

template <typename Property>
void checkProperty(int cases, Property property) {
    const rc::detail::TestResult result =
        rc::detail::checkTestable(property, rc::detail::TestMetadata{},
                                  rc::detail::TestParams{.seed = 1982, .maxSuccess = cases});
    std::ostringstream report;
    rc::detail::printResultMessage(result, report);
    CHECK_MESSAGE(result.is<rc::detail::SuccessResult>(), report.str());
}

/// Any whole number from `least` to `most`, however early the case.
inline int anyBetween(int least, int most) {
    return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(least, most + 1));
}

} // namespace scanline::test
