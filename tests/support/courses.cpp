#include "support/courses.hpp"

#include "scanline/content/drivers.hpp"
#include "scanline/sim/reference_crew.hpp"

namespace scanline::test {

Course courseOf(const std::string& json) {
    return buildCourse({"test.json", json});
}

std::string faultOf(const std::string& json) {
    try {
        courseOf(json);
    } catch (const ContentError& error) {
        return error.what();
    }
    return "";
}

const Course& lakeside() {
    static const Course course = loadCourse("lakeside");
    return course;
}

const Course& straight() {
    static const Course course = courseOf(R"([{"length": 6000}])");
    return course;
}

Race raceToEnd(const Course& course, const std::string& driver, std::uint64_t seed) {
    Race race = course.startRace(seed);
    driveToEnd(race, loadDriver(driver), seed);
    return race;
}

} // namespace scanline::test
