// Every key of a theme may be left out, and then stays as its base has it.
#include "readers.hpp"

#include "scanline/view/sound_cues.hpp"
#include "segment_reader.hpp"
#include <utility>

namespace scanline {
namespace {

constexpr Range skyPixels{-2000, 2000};
constexpr Range spriteScale{0.25, 4};

void readPlainColours(Fields& fields, Palette& palette) {
    constexpr auto colours = std::to_array<std::pair<std::string_view, Colour Palette::*>>(
        {{"zenith", &Palette::zenith},
         {"sky", &Palette::sky},
         {"horizon", &Palette::horizon},
         {"haze", &Palette::haze},
         {"paint", &Palette::paint},
         {"grass", &Palette::grass},
         {"sand", &Palette::sand},
         {"gravel", &Palette::gravel},
         {"snow", &Palette::snow},
         {"paved", &Palette::paved},
         {"shallows", &Palette::shallows},
         {"water", &Palette::water},
         {"foam", &Palette::foam},
         {"dust", &Palette::dust},
         {"fence", &Palette::fence},
         {"rail", &Palette::rail},
         {"concrete", &Palette::concrete},
         {"rock", &Palette::rock},
         {"tunnel_wall", &Palette::tunnelWall},
         {"tunnel_roof", &Palette::tunnelRoof},
         {"tunnel_trim", &Palette::tunnelTrim},
         {"tunnel_light", &Palette::tunnelLight},
         {"lamp", &Palette::lamp}});
    for (const auto& [key, member] : colours) {
        fields.update(key, palette.*member, &Value::colour);
    }
    fields.update("shadow", palette.shadow, &Value::shade);
}

void readPatterns(Fields& fields, Palette& palette) {
    constexpr auto stripes = std::to_array<std::pair<std::string_view, Stripes Palette::*>>(
        {{"tarmac", &Palette::tarmac},
         {"kerb", &Palette::kerb},
         {"verge", &Palette::verge},
         {"land", &Palette::land}});
    for (const auto& [key, member] : stripes) {
        fields.update(key, palette.*member,
                      [](const Value& value) { return value.array<2>(&Value::colour); });
    }
    fields.update("fields", palette.fields,
                  [](const Value& value) { return value.list(1, 16, &Value::colour); });
}

/// Where the ground or its colour changes, the land follows, unless it is given too.
void readGroundAndPalette(Fields& file, Theme& theme) {
    Palette& palette = theme.palette;
    const Pixel before = toPixel(colourOf(palette, theme.ground));
    const auto followGround = [&] {
        if (const Colour ground = colourOf(palette, theme.ground); toPixel(ground) != before) {
            palette.land = {ground, ground.scaled(0.95)};
            palette.verge = {ground.scaled(0.85), ground.scaled(0.82)};
            palette.fields = {ground, ground.scaled(0.96), ground.scaled(0.91)};
        }
    };
    file.update("ground", theme.ground, readSurface);
    if (const auto given = file.find("palette")) {
        given->object([&](Fields& fields) {
            readPlainColours(fields, palette);
            followGround();
            readPatterns(fields, palette);
        });
    } else {
        followGround();
    }
}

void readLook(Fields& file, Theme& theme, PictureReader& picture) {
    const auto readLayer = [&](Fields& fields) {
        return BackdropLayer{{picture(fields["picture"])},
                             fields.number("scale", spriteScale, 1),
                             fields.number("sink", skyPixels, 0),
                             fields["parallax"].number(shareRange)};
    };
    const auto readCloud = [&](Fields& fields) {
        return Cloud{{picture(fields["picture"])},
                     fields.number("scale", spriteScale, 1),
                     fields["bearing"].number(shareRange),
                     fields["altitude"].number(skyPixels),
                     fields.number("drift", {-100, 100}, 0)};
    };
    readGroundAndPalette(file, theme);
    file.update("backdrop", theme.backdrop,
                [&](const Value& value) { return value.objects(0, 6, readLayer); });
    file.update("clouds", theme.clouds,
                [&](const Value& value) { return value.objects(0, 24, readCloud); });
    file.update("portal", theme.portalHill.name, std::ref(picture));
    theme.portalHillWidth = file.number("portal_width", {30, 300, "metres"}, theme.portalHillWidth);
    file.update("car_light", theme.carLight, &Value::colour);
    theme.darkness = file.number("darkness", shareRange, theme.darkness);
    theme.waves = file.number("waves", shareRange, theme.waves);
    file.update("police", theme.police, [](const Value& value) {
        const std::vector<std::string> cars = Shelf().list("police");
        return cars.at(
            value.choice("police car", std::vector<std::string_view>(cars.begin(), cars.end())));
    });
    file.update("ambience", theme.ambience,
                [](const Value& value) { return value.choice("ambience", ambienceNames); });
    file.update("tune", theme.tune, [](const Value& value) {
        return value.choice(
            "tune", std::span(tuneNames).subspan(static_cast<std::size_t>(Tune::FirstRace)));
    });
}

std::vector<Scatter> readScatters(const Value& list, const ObjectNames& object) {
    constexpr Range across{0, 1000, "metres"};
    double perMetre = 0;
    std::vector<Scatter> scatters = list.objects(0, 20, [&](Fields& fields) {
        const Scatter usual;
        Scatter scatter{.objects = fields["objects"].list(1, 32, std::cref(object)),
                        .every = fields["every"].number({4, 10000, "metres"}),
                        .nearest = fields["nearest"].number(across),
                        .farthest = fields["farthest"].number(across),
                        .cover = fields.number("cover", shareRange, usual.cover),
                        .patch = fields.number("patch", {10, 10000, "metres"}, usual.patch),
                        .variety = fields.number("variety", varietyRange, usual.variety),
                        .afloat = fields.flag("afloat")};
        perMetre += 1 / scatter.every;
        return scatter;
    });
    if (perMetre > 1 + 1e-9) {
        list.fault("together these strew more than the limit of one object a metre on each side; "
                   "raise `every`");
    }
    return scatters;
}

std::vector<WeatherStage> readForecast(const Value& list) {
    double lastLap = -1;
    return list.objects(0, 32, [&lastLap](Fields& fields) {
        const auto amount = [&fields](std::string_view key) {
            return fields.number(key, shareRange, 0);
        };
        const WeatherStage stage{
            fields.number("lap", {0, 1000}, 0),
            {amount("rain"), amount("snow"), amount("fog"), amount("dusk"), amount("night")}};
        if (stage.lap <= std::exchange(lastLap, stage.lap)) {
            fields.object().fault(
                "each stage of the weather needs a later `lap` than the one before");
        }
        return stage;
    });
}

void readDressing(Fields& file, Dressing& dressing, const ObjectNames& object) {
    const auto readFixture = [&](Fields& fields) {
        return Fixture{object(fields["object"]), fields["distance"].number({-500, 500, "metres"}),
                       fields["offset"].number({-500, 500, "metres"})};
    };
    const auto readPair = [&](const Value& value) {
        return value.object([&](Fields& fields) {
            return BySide<ObjectId>{object(fields["left"]), object(fields["right"])};
        });
    };
    const auto readObjects = [&](const Value& value) {
        return value.list(0, 32, std::cref(object));
    };
    file.update("scatter", dressing.scatters,
                [&](const Value& value) { return readScatters(value, object); });
    file.update("start", dressing.start,
                [&](const Value& value) { return value.objects(0, 64, readFixture); });
    file.update("adverts", dressing.adverts, readObjects);
    file.update("banners", dressing.banners, readObjects);
    file.update("warnings", dressing.warnings, readPair);
    file.update("windings", dressing.windings, readPair);
    file.update("chevrons", dressing.chevrons, readPair);
    file.update("weather", dressing.forecast, readForecast);
}

void readThemeKeys(Fields& fields, Course& course, PictureReader picture) {
    if (const auto objects = fields.find("objects")) {
        readObjectTypes(*objects, course.catalogue, picture);
    }
    readLook(fields, course.theme, picture);
    readDressing(fields, course.dressing, ObjectNames(course.catalogue));
}

std::string readThemeName(const Value& value, const Course& course) {
    const std::vector<std::string> themes = course.files.list("themes");
    const std::vector<std::string_view> names(themes.begin(), themes.end());
    const std::size_t choice = value.choice("theme", names);
    return themes.empty() ? std::string(defaultTheme) : themes[choice];
}

} // namespace

void readShippedTheme(const std::string& name, Course& course) {
    if (name != defaultTheme) {
        readShippedTheme(std::string(defaultTheme), course);
    }
    readDataFile(course.files.take("themes/" + name), [&course](Fields& fields) {
        readThemeKeys(fields, course, PictureReader());
        if (course.theme.palette.fields.empty() || course.theme.portalHill.name.empty()) {
            fields.object().fault(
                "the theme that the others build on needs `portal`, and `fields` in its palette");
        }
        return true;
    });
}

void readTheme(const Value& value, Course& course) {
    if (!value.is(JsonType::Object)) {
        readShippedTheme(readThemeName(value, course), course);
        return;
    }
    value.object([&course](Fields& fields) {
        const auto base = fields.find("base");
        readShippedTheme(base ? readThemeName(*base, course) : std::string(defaultTheme), course);
        readThemeKeys(fields, course, PictureReader(&course));
    });
}

} // namespace scanline
