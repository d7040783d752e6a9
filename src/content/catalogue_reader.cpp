#include "readers.hpp"

#include <fmt/format.h>

#include <set>

namespace scanline {
namespace {

constexpr std::size_t mostTypes = 2000;
constexpr Range objectSize{0.1, 300, "metres"};
constexpr Range objectExtent{0, 300, "metres"};

Solid readSolid(Fields& fields) {
    return {fields.number("offset", {-100, 100, "metres"}, 0),
            fields["width"].number({0.1, 100, "metres"})};
}

Panel readPanel(Fields& fields) {
    return {fields["middle"].number(objectExtent), fields["width"].number(objectSize),
            fields["height"].number(objectSize)};
}

ObjectType readObjectType(Fields& fields, const std::string& name, PictureReader& picture) {
    ObjectType type{.name = name,
                    .width = fields["width"].number(objectSize),
                    .shadow = fields.number("shadow", objectExtent, 0),
                    .lift = fields.number("lift", objectExtent, 0),
                    .lit = fields.flag("lit"),
                    .picture = name,
                    .origin = picture.isAuthors() ? std::optional(fields.object().offset())
                                                  : std::nullopt};
    if (const auto named = fields.find("picture")) {
        type.picture = picture(*named);
    }
    if (const auto solids = fields.find("solid")) {
        type.solids = solids->objects(0, 4, readSolid);
    }
    if (const auto panel = fields.find("panel")) {
        type.panel = panel->object(readPanel);
        type.panel.pale = picture.isPaleBehindPanel(type);
    }
    return type;
}

void pairTwins(Catalogue& catalogue) {
    constexpr std::string_view left = "-left";
    for (auto type = catalogue.begin(); type != catalogue.end(); ++type) {
        if (!type->name.ends_with(left)) {
            continue;
        }
        const std::string right = type->name.substr(0, type->name.size() - left.size()) + "-right";
        if (const auto twin = std::ranges::find(catalogue, right, &ObjectType::name);
            twin != catalogue.end()) {
            type->twin = static_cast<ObjectId>(twin - catalogue.begin());
            twin->twin = static_cast<ObjectId>(type - catalogue.begin());
        }
    }
}

} // namespace

void readObjectTypes(const Value& objects, Catalogue& catalogue, PictureReader& picture) {
    std::set<std::string> given;
    for (const Value& member : objects.members()) {
        const std::string name = canonical(member.name());
        if (catalogue.size() == mostTypes) {
            member.fault("there are more kinds of object than the limit of " +
                         withCommas(mostTypes));
            return;
        }
        if (!isPlainName(name)) {
            member.keyFault(
                "an object's name is made of up to 60 letters a to z, digits and hyphens");
        } else if (!given.insert(name).second) {
            member.keyFault(fmt::format("`{}` is given twice; keep one", name));
        }
        ObjectType type =
            member.object([&](Fields& fields) { return readObjectType(fields, name, picture); });
        if (isPlainName(type.picture) && !std::filesystem::exists(pictureFile(type.picture))) {
            member.fault(
                "`picture` is missing here; give the name of a PNG file beside the circuit");
        }
        const auto known = std::ranges::find(catalogue, name, &ObjectType::name);
        (known != catalogue.end() ? *known : catalogue.emplace_back()) = std::move(type);
    }
    pairTwins(catalogue);
}

Catalogue readCatalogue(Shelf& shelf) {
    Catalogue catalogue;
    PictureReader picture;
    for (const std::string& name : shelf.list("objects")) {
        readDataFile(shelf.take("objects/" + name), [&](Fields& fields) {
            readObjectTypes(fields["objects"], catalogue, picture);
            return true;
        });
    }
    if (catalogue.empty()) {
        throw ContentError("objects", "there are no kinds of object");
    }
    return catalogue;
}

ObjectNames::ObjectNames(const Catalogue& catalogue) {
    for (const ObjectType& type : catalogue) {
        names_.emplace_back(type.name);
    }
}

ObjectId ObjectNames::idOf(std::string_view name) const {
    const auto found = std::ranges::find(names_, name);
    return static_cast<ObjectId>(found != names_.end() ? found - names_.begin() : 0);
}

} // namespace scanline
