#include "readers.hpp"

namespace scanline {
namespace {

constexpr std::size_t mostTypes = 4000;

bool isPlainName(std::string_view name) {
    return !name.empty() && name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-") ==
                                std::string_view::npos;
}

constexpr std::string_view plainNameRule = "a picture's name is made of a to z, digits and hyphens";

Solid readSolid(const Value& value) {
    return value.object([](Fields& fields) {
        return Solid{fields["offset"].number({-100, 100, "metres"}),
                     fields["width"].number({0.1, 100, "metres"})};
    });
}

ObjectType readObjectType(const Value& value) {
    if (!isPlainName(value.name())) {
        value.fault(std::string(plainNameRule));
    }
    return value.object([&value](Fields& fields) {
        ObjectType type{.name = std::string(value.name()),
                        .width = fields["width"].number({0.1, 300, "metres"}),
                        .shadow = fields.number("shadow", {0, 300, "metres"}, 0),
                        .lift = fields.number("lift", {0, 300, "metres"}, 0),
                        .lit = fields.flag("lit")};
        if (const auto solids = fields.find("solid")) {
            type.solids = solids->list(0, 4, readSolid);
        }
        return type;
    });
}

} // namespace

std::string readSpriteName(const Value& value) {
    const std::string name = value.text();
    if (value.is(JsonType::Text) && !isPlainName(name)) {
        value.fault(std::string(plainNameRule));
    }
    return isPlainName(name) ? name : "";
}

Catalogue readCatalogue(Shelf& shelf) {
    Catalogue catalogue;
    for (const std::string& name : shelf.list("objects")) {
        readDataFile(shelf.take("objects/" + name), [&catalogue](Fields& fields) {
            for (const Value& member : fields["objects"].members()) {
                if (catalogue.size() == mostTypes) {
                    member.fault("there are more kinds of object than the limit of " +
                                 withCommas(mostTypes));
                    break;
                }
                catalogue.push_back(readObjectType(member));
            }
            return true;
        });
    }
    return catalogue;
}

ObjectNames::ObjectNames(const Catalogue& catalogue) {
    for (const ObjectType& type : catalogue) {
        names_.emplace_back(type.name);
    }
}

} // namespace scanline
