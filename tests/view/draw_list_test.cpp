#include "scanline/view/draw_list.hpp"

#include <doctest/doctest.h>

#include <array>
#include <string>

namespace scanline::test {
namespace {

void addNamedDraw(DrawPad& pad, std::string_view name, double z) {
    constexpr Box box{0, 0, 8, 8};
    pad.open(DrawKind::Sprite, z, box, name).addBox(box, white);
}

std::string namesInOrder(const DrawList& list) {
    std::string names;
    for (const Draw& draw : list.draws()) {
        names += draw.name;
    }
    return names;
}

TEST_CASE("draws go from far to near, and at one depth the first layer is in front") {
    struct Placed {
        std::string_view name;
        double z;
    };
    constexpr std::array<std::array<Placed, 3>, 3> layers{{{{{"j", 1}, {"g", 5}, {"b", 9}}},
                                                           {{{"e", 5}, {"k", 0}, {"f", 5}}},
                                                           {{{"i", 2}, {"a", 10}, {"d", 5}}}}};
    for (const std::size_t members : {1UZ, 2UZ, 3UZ}) {
        CAPTURE(members);
        Crew crew(members);
        DrawList list;
        addNamedDraw(list.pad(), "c", 5);
        list.fillLayers(crew, layers.size(), [&](std::size_t layer, DrawPad& pad) {
            for (const auto& [name, z] : layers.at(layer)) {
                addNamedDraw(pad, name, z);
            }
        });
        addNamedDraw(list.pad(), "h", 5);
        list.finish();
        CHECK(namesInOrder(list) == "abcdefghijk");

        list.keepFirst(3);
        addNamedDraw(list.pad(), "z", beforeAll);
        addNamedDraw(list.pad(), "y", 1);
        list.finish();
        CHECK(namesInOrder(list) == "abcyz");
    }
}

} // namespace
} // namespace scanline::test
