#pragma once

#include "app/editor/Layout.h"

// The inspector's view of the property tables: every property as text that can be read and typed.

namespace windfall::app {

/// The properties that all these elements have, their name first. One element alone also has its id and its
/// derived fields.
std::vector<const physics::Property*> fieldsOf(const Layout& layout, const Ids& ids);
/// Whether most lessons can do without it, so that it is shown only on request.
bool isSeldomUsed(const physics::Kind& kind, const physics::Property& field);

struct FieldText {
    QString text;
    bool isWritten = true; ///< otherwise it is the value that leaving it out gives
};

FieldText textOfField(const Layout& layout, const Id& id, const physics::Property& field);
/// The unit and the valid range, in words.
QString helpFor(const physics::Property& field);
QString wordsForChoice(std::string_view choice);

/// Takes a number with or without its unit, a formula, a body's name, or points as "(1; 2) (3; 4)". Nothing
/// leaves the property out. Returns the ids, which an edit of the id changes. Throws InputError and
/// physics::Error.
Ids typeIntoField(Draft& draft, const Layout& layout, const Ids& ids, const physics::Property& field,
                  const QString& typed);

} // namespace windfall::app
