#include "support/pictures.hpp"

#include "scanline/content/art.hpp"
#include "support/courses.hpp"

namespace scanline::test {

namespace {

struct Gallery {
    ArtStore art;
    VenuePtr venue = openVenue(lakeside(), art);
};

const Gallery& gallery() {
    static const Gallery loaded;
    return loaded;
}

} // namespace

const ArtStore& sharedArt() {
    return gallery().art;
}

const VenuePtr& lakesideVenue() {
    return gallery().venue;
}

VenuePtr venueOf(Course course) {
    ArtStore art = sharedArt();
    return openVenue(std::move(course), art);
}

const Looks& meadowLooks() {
    return lakesideVenue()->looks;
}

Canvas paint(Frame& frame) {
    Canvas canvas({frame.bounds.right, frame.bounds.bottom});
    frame.list.finish();
    Painter(*frame.crew).paint(frame.list.runs(), canvas);
    return canvas;
}

Canvas photograph(const World& world, double distance, Frame& frame, Size size) {
    const Presentation presentation(world);
    drawWorld(meadowLooks(), {world, presentation}, {.distance = distance}, boxOf(size), frame);
    return paint(frame);
}

Box difference(const Canvas& first, const Canvas& second) {
    Box changed;
    for (int y = 0; y < first.size().height; ++y) {
        for (int x = 0; x < first.size().width; ++x) {
            if (first.at(x, y) != second.at(x, y)) {
                const Box pixel{x, y, x + 1, y + 1};
                changed = changed.empty() ? pixel : enclosing(changed, pixel);
            }
        }
    }
    return changed;
}

double brightness(const Canvas& canvas, const Box& box) {
    double total = 0;
    for (int y = box.top; y < box.bottom; ++y) {
        for (int x = box.left; x < box.right; ++x) {
            const Pixel pixel = canvas.at(x, y);
            total += (pixel & 0xffU) + (pixel >> 8U & 0xffU) + (pixel >> 16U & 0xffU);
        }
    }
    return total / (3.0 * box.width() * box.height());
}

} // namespace scanline::test
