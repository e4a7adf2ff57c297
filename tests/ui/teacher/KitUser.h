#pragma once

#include "tests/ui/User.h"

namespace windfall::tests {

/// A user of the writer and the class view. A field is named by its place in the step, as in
/// "options/0/text".
class KitUser : public User {
public:
    using User::User;

    /// In a folder of the test's own.
    [[nodiscard]] QString file(const QString& name) const { return m_files.filePath(name); }

    /// Clicks a button that opens a file dialog, and gives it a path. Returns the name that it had suggested.
    QString clickAndPick(const QString& button, const QString& path);
    void fill(const QString& field, const QString& text);
    void pick(const QString& field, const QStringList& entries);
    void tick(const QString& name);
    void addStep(const QString& kind);
    /// Row 0 is the lesson itself.
    void goToRow(int row);
    /// Once the checks are up to date, each as "where: words".
    QStringList problems();
    /// Of every label on show with this name.
    [[nodiscard]] QStringList texts(const QString& name) const;
    /// Each widget on show that would take a text with this mark for HTML.
    [[nodiscard]] QStringList takenForHtml(const QString& mark);

private:
    QTemporaryDir m_files;
};

} // namespace windfall::tests
