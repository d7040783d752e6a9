#include "lap_timer.hpp"

#include "heap_count.hpp"
#include "scanline/content/drivers.hpp"

#include <cstring>
#include <sys/resource.h>

namespace scanline {
namespace {

constexpr std::size_t mostFrames = 4000; // of a lap that takes longer, only the start is timed
constexpr std::size_t stretchFrames = 100;

std::size_t countShapes(const DrawList& list) {
    return std::ranges::fold_left(list.runs(), 0UZ, [](std::size_t sum, const ShapeRun& run) {
        return sum + run.end - run.first;
    });
}

double peakResidentMib() {
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    return static_cast<double>(usage.ru_maxrss) / 1024;
}

} // namespace

LapTimer::LapTimer(const std::string& circuit, const Options& options, ArtStore& art)
    : crew_(static_cast<std::size_t>(options.threads)),
      session_(openVenue(loadCourse(circuit, options.choice()), art),
               {options.seed.value_or(usualSeed)}),
      drivers_(session_.race(), loadDriver(defaultDriver), options.seed.value_or(usualSeed)),
      painter_(crew_), canvas_(options.size.value_or(benchSize)), spare_(canvas_.size()) {
    frame_.crew = &crew_;
    if (options.window) {
        // Here the yardstick is showing, so the spare need not add to the game's own memory.
        timeCopies();
        spare_ = Canvas();
        window_.emplace(canvas_.size(), loadIcon(), Pacing::Unlimited);
    }
    // The second lap has more traffic, and weapons are live.
    while (session_.player().laps == 0 && session_.world().tick < 3 * Tick{mostFrames}) {
        session_.step({drivers_.drive(session_.race())});
    }
    makeFrame(); // the first one sets its lists up
    // A long first lap is timed from where it has got to.
    lap_ = std::max(1, session_.player().laps);
}

void LapTimer::makeFrame() {
    session_.step({drivers_.drive(session_.race())});
    session_.step({drivers_.drive(session_.race())});
    session_.drawWithHud(0, boxOf(canvas_.size()), frame_);
    frame_.list.finish();
    painter_.paint(frame_.list.runs(), canvas_);
}

void LapTimer::show() {
    if (window_) {
        while (window_->poll()) {
        }
        window_->show(canvas_);
    }
}

bool LapTimer::done() const {
    return session_.player().laps > lap_ || frames_.count() >= mostFrames;
}

void LapTimer::timeStretch() {
    if (done()) {
        return;
    }
    for (std::size_t frame = 0; frame < stretchFrames && !done(); ++frame) {
        const std::size_t allocations = allocationsSoFar();
        frames_.time([&] {
            makeFrame();
            allocatingFrames_ += allocationsSoFar() != allocations ? 1U : 0U;
            show();
        });
        busiest_ = std::max(busiest_, {countShapes(frame_.list), frames_.latest()});
    }
    if (window_) {
        showings_.timeBurst([this] { show(); });
    } else {
        timeCopies();
    }
}

void LapTimer::timeCopies() {
    copies_.timeBurst([this] {
        std::memcpy(spare_.pixels().data(), canvas_.pixels().data(), canvas_.pixels().size_bytes());
    });
}

BenchResult LapTimer::result() {
    const Course& course = session_.venue()->course;
    return {.circuit = course.label,
            .race = course.choice.kind,
            .players = course.choice.players,
            .size = canvas_.size(),
            .threads = static_cast<int>(crew_.size()),
            .frames = frames_.count(),
            .medianMs = frames_.quantile(0.5),
            .p99Ms = frames_.quantile(0.99),
            .busiestMs = busiest_.second,
            .copyMs = copies_.quantile(0.5),
            .allocatingFrames = allocatingFrames_,
            .residentMib = peakResidentMib(),
            .showMs = window_ ? std::optional(showings_.quantile(0.5)) : std::nullopt};
}

} // namespace scanline
