#include "scanline/debug/dump.hpp"

#include "scanline/content/art.hpp"
#include "scanline/content/png.hpp"
#include "scanline/content/reports.hpp"

#include <fmt/core.h>

namespace scanline {

Dumper::Dumper(const Course& course, std::filesystem::path folder, Size size)
    : course_(course), looks_(loadLooks(course)), folder_(std::move(folder)), canvas_(size) {
    makeFolder(folder_);
}

void Dumper::dumpRace(const DriverSkill& skill, std::uint64_t seed, const TickRange& ticks) {
    Session session(course_, seed, 0);
    ReferenceDriver driver(skill, 0, seed);
    for (Tick tick = ticks.first; tick <= ticks.last; tick += ticks.step) {
        while (session.world().tick < tick) {
            if (session.race().over()) {
                throw std::runtime_error(fmt::format(
                    "tick {} is past the end of the race, at tick {}", tick, session.world().tick));
            }
            session.step(driver.drive(session.world()));
        }
        session.drawWithHud(looks_, 0, boxOf(canvas_.size()), frame_);
        write(&session.race(), nameOf(session.mode()));
    }
}

void Dumper::dumpPlace(double distance) {
    const World world(course_.road, course_.spec, 0);
    const Presentation presentation(world);
    drawWorld(looks_, {world, presentation}, {.distance = wrap(distance, course_.road->length())},
              boxOf(canvas_.size()), frame_);
    write(nullptr, "parked");
}

void Dumper::write(const Race* race, std::string_view mode) {
    frame_.list.finish();
    painter_.paint(frame_.list.shapes(), frame_.list.runs(), canvas_);
    const std::string stem = fmt::format("frame-{:06}", race != nullptr ? race->world().tick : 0);
    writePng(folder_ / (stem + ".png"), canvas_);
    writeFile(folder_ / (stem + ".json"), frameJson(frame_, race, mode));
}

} // namespace scanline
