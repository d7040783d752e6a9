#include "readers.hpp"

namespace scanline {
namespace {

constexpr Range acceleration{0.1, 100, "metres per second squared"};
constexpr Range speed{1, 150, "metres per second"};
constexpr Range rate{0.1, 60, "times a second"};
constexpr Range share{0, 1};
constexpr Range place{-4, 4, "metres"};
constexpr Range extent{0.005, 2, "metres"};

CarSpec readSpec(Fields& fields) {
    return {.length = fields["length"].number({2, 8, "metres"}),
            .width = fields["width"].number({1, 3, "metres"}),
            .topSpeed = fields["top_speed"].number({20, 150, speed.unit}),
            .acceleration = fields["acceleration"].number(acceleration),
            .braking = fields["braking"].number(acceleration),
            .coasting = fields["coasting"].number(acceleration),
            .reverseSpeed = fields["reverse_speed"].number(speed),
            .slopePull = fields["slope_pull"].number(acceleration),
            .wheelRate = fields["wheel_rate"].number(rate),
            .wheelReturn = fields["wheel_return"].number(rate),
            .lock = fields["lock"].number({0.05, 1, "radians"}),
            .lockFade = fields["lock_fade"].number(speed),
            .response = fields["response"].number(rate),
            .bite = fields["bite"].number(rate),
            .biteFade = fields["bite_fade"].number(speed),
            .grip = fields["grip"].number(acceleration),
            .skidDrag = fields["skid_drag"].number(acceleration),
            .grassDrag = fields["grass_drag"].number(share),
            .grassGrip = fields["grass_grip"].number(share),
            .oilGrip = fields["oil_grip"].number(share)};
}

Vec3 readPoint(const Value& value) {
    const auto [x, y, z] = value.array<3>([](const Value& each) { return each.number(place); });
    return {x, y, z};
}

Section readSection(const Value& value) {
    const auto [z, x, bottom, top, halfWidth] =
        value.array<5>([](const Value& each) { return each.number(place); });
    return {z, x, bottom, top, halfWidth};
}

Material readMaterial(const Value& value) {
    constexpr std::array<std::string_view, 9> names{"body", "accent", "helmet", "carbon", "metal",
                                                    "tyre", "tread",  "rim",    "lamp"};
    return static_cast<Material>(value.choice("material", names));
}

void readBodywork(Fields& fields, CarModel& model) {
    Bodywork bodywork{.sections = fields["sections"].list(2, 8, readSection),
                      .bevel = fields.number("bevel", {0, 0.9}, 0),
                      .sides = readMaterial(fields["material"])};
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
    for (const Value& item : bodywork.items(1, CarModel::mostParts)) {
        item.object([&model](Fields& fields) { readBodywork(fields, model); });
    }
    for (const Value& item : file["axles"].items(1, 4)) {
        item.object([&model](Fields& fields) {
            const Vec3 hub = readPoint(fields["hub"]);
            const double width = fields["width"].number(extent);
            addWheel(model, hub, hub.y, width);
            addWheel(model, {-hub.x, hub.y, hub.z}, hub.y, width);
        });
    }
    const Vec3 head = readPoint(file["helmet"]);
    addHelmet(model, head, file["helmet_radius"].number(extent));
    model.exhausts = file["exhausts"].list(0, 4, readPoint);
    model.tailLight = readPoint(file["tail_light"]);
    if (model.parts.size() > CarModel::mostParts) {
        bodywork.fault("the car has more parts than the limit of " +
                       withCommas(CarModel::mostParts));
    }
    return model;
}

Livery readLivery(const Value& value) {
    const auto [body, accent, helmet] = value.array<3>(&Value::colour);
    return {body, accent, helmet};
}

Liveries readLiveries(Fields& fields) {
    return {readLivery(fields["player"]), fields["golden"].array<2>(readLivery),
            fields["rivals"].list(1, 32, readLivery)};
}

} // namespace

CarFile readCar(const Source& source) {
    return readDataFile(source, [](Fields& fields) {
        return CarFile{fields["handling"].object(readSpec), fields["model"].object(readModel),
                       fields["liveries"].object(readLiveries)};
    });
}

} // namespace scanline
