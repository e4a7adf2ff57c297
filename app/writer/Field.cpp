#include "app/writer/Field.h"

#include <QCoreApplication>

#include <algorithm>

namespace windfall::app {
namespace {

template <typename Value>
Field with(Field field, Value Field::* member, const std::type_identity_t<Value>& value) {
    field.*member = value;
    return field;
}

void visitAll(const Json& document, const JsonPath& owner, const std::vector<Field>& fields,
              const QString& within, const FieldVisitor& visit) {
    for (const Field& field : fields) {
        if (!field.appliesTo(document, owner)) {
            continue;
        }
        QStringList words{within, field.label};
        words.removeAll(QString());
        const JsonPath path = below(owner, field.key);
        visit(field, path, words.join(" › "));
        for (const QString& key : field.parts.empty() ? QStringList() : keysAt(document, path)) {
            const QString item = field.entry == Entry::PerSetting ? field.label : field.nameOfItem(key);
            visitAll(document, path + JsonPath{key}, field.parts,
                     within.isEmpty() ? item : within + " › " + item, visit);
        }
    }
}

} // namespace

Field Field::required() const {
    return with(*this, &Field::isRequired, true);
}

Field Field::inherited() const {
    return with(*this, &Field::isInherited, true);
}

Field Field::rare() const {
    return with(*this, &Field::isRare, true);
}

Field Field::onlyWith(const QString& other) const {
    return with(*this, &Field::needs, other);
}

Field Field::notIf(const QString& flag) const {
    return with(*this, &Field::unless, flag);
}

Field Field::from(Source where) const {
    return with(*this, &Field::source, where);
}

Field Field::seeing(Scope names) const {
    return with(*this, &Field::scope, names);
}

Field Field::atMost(int items) const {
    return with(*this, &Field::most, items);
}

Field Field::among(const QStringList& values, const QStringList& labels) const {
    Field field = *this;
    for (qsizetype index = 0; index < values.size(); ++index) {
        field.picks.push_back({values[index], labels.value(index, values[index])});
    }
    return field;
}

Field Field::of(const QString& itemName, const std::vector<Field>& itemParts, const Json& starter) const {
    return with(with(*this, &Field::item, itemName), &Field::parts, itemParts).orStarting(itemName, starter);
}

Field Field::orStarting(const QString& words, const Json& starter) const {
    Field field = *this;
    field.starters.push_back({words, starter});
    return field;
}

bool Field::appliesTo(const Json& document, const JsonPath& owner) const {
    return (needs.isEmpty() || !valueAt(document, below(owner, needs)).is_null()) &&
           (unless.isEmpty() || !flagAt(document, below(owner, unless)));
}

QString Field::nameOfItem(const QString& itemKey) const {
    return entry == Entry::List
               ? QCoreApplication::translate("Field", "%1 %2").arg(item).arg(itemKey.toInt() + 1)
               : QStringLiteral("“%1”").arg(itemKey);
}

const KindForm& formOfKind(const QString& kind) {
    const auto found = std::ranges::find(kindForms(), kind.trimmed().toLower(), &KindForm::kind);
    return found == kindForms().end() ? kindForms().front() : *found;
}

const std::vector<Page>& pagesAt(const Json& document, const JsonPath& part) {
    return part.size() == 1 ? lessonPages() : formOfKind(textAt(document, below(part, "kind"))).pages;
}

void visitFields(const Json& document, const JsonPath& part, const FieldVisitor& visit) {
    for (const Page& page : pagesAt(document, part)) {
        visitAll(document, below(part, page.key), page.fields, {}, visit);
    }
}

} // namespace windfall::app
