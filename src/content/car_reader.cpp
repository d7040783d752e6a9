#include "readers.hpp"

namespace scanline {
namespace {

constexpr Range accelerationRange{0.1, 100, "metres per second squared"};
constexpr Range speedRange{1, 150, "metres per second"};
constexpr Range rateRange{0.1, 60, "times a second"};

constexpr Range modelPlace{-4, 4, "metres"};
constexpr Range modelExtent{0.005, 2, "metres"};

CarSpec readSpec(Fields& fields) {
    return {.length = fields["length"].number({2, 8, "metres"}),
            .width = fields["width"].number({1, 3, "metres"}),
            .topSpeed = fields["top_speed"].number({20, 150, speedRange.unit}),
            .acceleration = fields["acceleration"].number(accelerationRange),
            .braking = fields["braking"].number(accelerationRange),
            .coasting = fields["coasting"].number({1, 100, accelerationRange.unit}),
            .reverseSpeed = fields["reverse_speed"].number(speedRange),
            .slopePull = fields["slope_pull"].number(accelerationRange),
            .wheelRate = fields["wheel_rate"].number(rateRange),
            .wheelReturn = fields["wheel_return"].number(rateRange),
            .lock = fields["lock"].number({0.05, 1, "radians"}),
            .lockFade = fields["lock_fade"].number(speedRange),
            .response = fields["response"].number(rateRange),
            .bite = fields["bite"].number(rateRange),
            .biteFade = fields["bite_fade"].number(speedRange),
            .grip = fields["grip"].number(accelerationRange),
            .skidDrag = fields["skid_drag"].number(accelerationRange),
            .tailSwing = fields["tail_swing"].number({0, 0.5, "radians"}),
            .towGain = fields["tow_gain"].number({0, 0.3}),
            .grassDrag = fields["grass_drag"].number(shareRange),
            .grassGrip = fields["grass_grip"].number(shareRange),
            .oilGrip = fields["oil_grip"].number(shareRange)};
}

Vec3 readPoint(const Value& value) {
    const auto [x, y, z] =
        value.array<3>([](const Value& each) { return each.number(modelPlace); });
    return {x, y, z};
}

Section readSection(const Value& value) {
    const auto [z, x, bottom, top, halfWidth] =
        value.array<5>([](const Value& each) { return each.number(modelPlace); });
    if (top < bottom || halfWidth < 0) {
        value.fault("a section is [z, x, bottom, top, half width]: its top cannot be under its "
                    "bottom, or its width less than 0");
    }
    return {z, x, bottom, top, halfWidth};
}

Material readMaterial(const Value& value) {
    constexpr std::array<std::string_view, 9> names{"body", "accent", "helmet", "carbon", "metal",
                                                    "tyre", "tread",  "rim",    "lamp"};
    return static_cast<Material>(value.choice("material", names));
}

void readBodywork(Fields& fields, CarModel& model) {
    const Value sections = fields["sections"];
    Bodywork bodywork{.sections = sections.list(2, 8, readSection),
                      .bevel = fields.number("bevel", {0, 0.9}, 0),
                      .sides = readMaterial(fields["material"])};
    if (!std::ranges::is_sorted(bodywork.sections, {}, &Section::z)) {
        sections.fault("sections go from the tail to the nose, with z rising");
    }
    const auto top = fields.find("top");
    bodywork.top = top ? readMaterial(*top) : bodywork.sides;
    addBodywork(model, bodywork);
    if (fields.flag("mirror")) {
        for (Section& section : bodywork.sections) {
            section.x = -section.x;
        }
        addBodywork(model, bodywork);
    }
}

CarModel readModel(Fields& file) {
    CarModel model;
    const Value bodywork = file["bodywork"];
    for (const Value& item : bodywork.items(1, mostParts)) {
        item.object([&model](Fields& fields) { readBodywork(fields, model); });
    }
    for (const Value& item : file["axles"].items(1, 4)) {
        item.object([&model](Fields& fields) {
            const Vec3 hub = readPoint(fields["hub"]);
            const double width = fields["width"].number(modelExtent);
            addWheel(model, hub, hub.y, width);
            addWheel(model, {-hub.x, hub.y, hub.z}, hub.y, width);
        });
    }
    const Vec3 head = readPoint(file["helmet"]);
    addHelmet(model, head, file["helmet_radius"].number(modelExtent));
    model.exhausts = file["exhausts"].list(0, 4, readPoint);
    model.tailLight = readPoint(file["tail_light"]);
    if (model.parts.size() > mostParts) {
        bodywork.fault("the car has more parts than the limit of " + withCommas(mostParts));
    } else {
        model.sorter = PartSorter(model.parts);
    }
    return model;
}

Livery readLivery(const Value& value) {
    const auto [body, accent, helmet] = value.array<3>(&Value::colour);
    return {body, accent, helmet};
}

Liveries readLiveries(Fields& fields) {
    return {{readLivery(fields["player"]), readLivery(fields["second_player"])},
            fields["golden"].array<2>(readLivery),
            fields["rivals"].list(1, 32, readLivery)};
}

} // namespace

CarFile readCar(const Source& source) {
    return readDataFile(source, [](Fields& fields) {
        return CarFile{fields["title"].label(24), fields["character"].label(60),
                       fields["handling"].object(readSpec), fields["model"].object(readModel),
                       fields["liveries"].object(readLiveries)};
    });
}

PoliceCar readPoliceCar(const Source& source) {
    return readDataFile(source, [](Fields& fields) {
        return PoliceCar{fields["model"].object(readModel), readLivery(fields["livery"]),
                         fields["beacons"].array<2>(readPoint)};
    });
}

} // namespace scanline
