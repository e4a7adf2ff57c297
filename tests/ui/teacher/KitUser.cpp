#include "tests/ui/teacher/KitUser.h"

#include "app/writer/Field.h"
#include "ui/writer/ChecksPanel.h"

#include <QApplication>
#include <QCheckBox>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QTest>
#include <QTextEdit>

namespace windfall::tests {

QString KitUser::clickAndPick(const QString& button, const QString& path) {
    QString suggested;
    QTimer::singleShot(0, &window(), [&] {
        auto* dialog = window().findChild<QFileDialog*>();
        dialog = dialog != nullptr ? dialog : qobject_cast<QFileDialog*>(QApplication::activeModalWidget());
        auto* name = dialog->findChild<QLineEdit*>("fileNameEdit");
        suggested = name->text();
        name->setText(path);
        static_cast<QDialog*>(dialog)->accept();
    });
    click(button);
    window().activateWindow();
    std::ignore = QTest::qWaitForWindowActive(&window());
    return suggested;
}

void KitUser::fill(const QString& field, const QString& text) {
    QWidget& editor = get(field.contains(u' ') ? field : "field " + field);
    editor.setFocus();
    QTest::keyClick(&editor, Qt::Key_A, Qt::ControlModifier);
    QTest::keyClicks(&editor, text);
    settle();
}

void KitUser::pick(const QString& field, const QStringList& entries) {
    choose("field " + field, entries);
}

void KitUser::tick(const QString& name) {
    auto& box = get<QCheckBox>(name);
    QTest::mouseClick(&box, Qt::LeftButton, {}, {8, box.height() / 2});
    settle();
}

void KitUser::addStep(const QString& kind) {
    choose("add-step", {app::formOfKind(kind).name + u'\t' + app::formOfKind(kind).about});
}

void KitUser::goToRow(int row) {
    get<QListWidget>("steps").setCurrentRow(row);
    settle();
}

QStringList KitUser::problems() {
    const auto& checks = get<ui::ChecksPanel>();
    waitUntil([&] { return checks.isUpToDate(); });
    settle();
    const auto& list = *checks.findChild<QListWidget*>("problems");
    QStringList lines;
    for (int row = 0; row < list.count(); ++row) {
        lines << list.item(row)->text() + ": " +
                     list.item(row)->data(Qt::AccessibleDescriptionRole).toString();
    }
    return lines;
}

QStringList KitUser::texts(const QString& name) const {
    QStringList all;
    for (const QLabel* label : get(name).window()->findChildren<QLabel*>(name)) {
        if (label->isVisible()) {
            all << label->text();
        }
    }
    return all;
}

QStringList KitUser::takenForHtml(const QString& mark) {
    QStringList found;
    for (const QWidget* widget : window().findChildren<QWidget*>()) {
        const auto* label = qobject_cast<const QLabel*>(widget);
        const auto* page = qobject_cast<const QTextEdit*>(widget);
        if (widget->toolTip().contains(mark) || (page != nullptr && page->toHtml().contains(mark)) ||
            (label != nullptr && label->text().contains(mark) && label->textFormat() != Qt::PlainText)) {
            found << QString(widget->metaObject()->className()) + u' ' + widget->objectName();
        }
    }
    return found;
}

} // namespace windfall::tests
