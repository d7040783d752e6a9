#include "readers.hpp"

namespace scanline {
namespace {

constexpr Range share{0, 1};
constexpr Range skyPixels{-2000, 2000};
constexpr Range spriteScale{0.25, 4};

Palette readPalette(Fields& fields) {
    const auto colour = [&fields](std::string_view key) {
        return fields[key].colour();
    };
    const auto stripes = [&fields](std::string_view key) {
        return fields[key].array<2>(&Value::colour);
    };
    return {.zenith = colour("zenith"),
            .sky = colour("sky"),
            .horizon = colour("horizon"),
            .haze = colour("haze"),
            .shadow = colour("shadow"),
            .tarmac = stripes("tarmac"),
            .kerb = stripes("kerb"),
            .verge = stripes("verge"),
            .grass = stripes("grass"),
            .paint = colour("paint"),
            .fields = fields["fields"].list(1, 16, &Value::colour),
            .sand = colour("sand"),
            .shallows = colour("shallows"),
            .water = colour("water"),
            .dust = colour("dust"),
            .fence = colour("fence"),
            .rail = colour("rail"),
            .concrete = colour("concrete"),
            .tunnelWall = colour("tunnel_wall"),
            .tunnelRoof = colour("tunnel_roof"),
            .tunnelTrim = colour("tunnel_trim"),
            .tunnelLight = colour("tunnel_light"),
            .lamp = colour("lamp")};
}

Theme readLook(Fields& file, const SpriteLoader& loadSprite) {
    const auto sprite = [&loadSprite](const Value& value, Border border) {
        const std::string name = readSpriteName(value);
        return name.empty() ? nullptr : loadSprite(name, border);
    };
    const auto readLayer = [&](Fields& fields) {
        return BackdropLayer{sprite(fields["sprite"], Border::Extended),
                             fields.number("scale", spriteScale, 1),
                             fields.number("sink", skyPixels, 0), fields["parallax"].number(share)};
    };
    const auto readCloud = [&](Fields& fields) {
        return Cloud{sprite(fields["sprite"], Border::Clear),
                     fields.number("scale", spriteScale, 1), fields["bearing"].number(share),
                     fields["altitude"].number(skyPixels), fields["drift"].number({-100, 100})};
    };
    return {.palette = file["palette"].object(readPalette),
            .backdrop = file["backdrop"].objects(0, 6, readLayer),
            .clouds = file["clouds"].objects(0, 24, readCloud),
            .portalHill = sprite(file["portal"], Border::Clear),
            .portalHillWidth = file["portal_width"].number({30, 300, "metres"})};
}

Dressing readDressing(Fields& file, const ObjectNames& object) {
    constexpr Range across{0, 1000, "metres"};
    const auto readScatter = [&](Fields& fields) {
        const Scatter usual;
        return Scatter{.objects = fields["objects"].list(1, 32, std::cref(object)),
                       .every = fields["every"].number({4, 10000, "metres"}),
                       .nearest = fields["nearest"].number(across),
                       .farthest = fields["farthest"].number(across),
                       .cover = fields.number("cover", share, usual.cover),
                       .patch = fields.number("patch", {10, 10000, "metres"}, usual.patch),
                       .variety = fields.number("variety", {0, 0.8}, usual.variety),
                       .afloat = fields.flag("afloat")};
    };
    const auto readFixture = [&](Fields& fields) {
        return Fixture{object(fields["object"]), fields["distance"].number({-500, 500, "metres"}),
                       fields["offset"].number({-500, 500, "metres"})};
    };
    const auto readPair = [&](Fields& fields) {
        return BySide<ObjectId>{object(fields["left"]), object(fields["right"])};
    };
    return {.scatters = file["scatter"].objects(0, 20, readScatter),
            .start = file["start"].objects(0, 64, readFixture),
            .adverts = file["adverts"].list(1, 32, std::cref(object)),
            .banners = file["banners"].list(1, 32, std::cref(object)),
            .warnings = file["warnings"].object(readPair),
            .windings = file["windings"].object(readPair),
            .chevrons = file["chevrons"].object(readPair)};
}

} // namespace

ThemeFile readTheme(const Source& source, const Catalogue& catalogue,
                    const SpriteLoader& loadSprite) {
    return readDataFile(source, [&](Fields& fields) {
        return ThemeFile{readLook(fields, loadSprite),
                         readDressing(fields, ObjectNames(catalogue))};
    });
}

} // namespace scanline
