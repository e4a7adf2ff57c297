#include "tests/ui/compare/Measurer.h"

#include "ui/import/ImportView.h"
#include "ui/lab/Lab.h"

#include <QCheckBox>
#include <QDropEvent>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QMimeData>
#include <QRandomGenerator>
#include <QRegularExpression>

#include <numbers>

namespace windfall::tests {

QByteArray tableOf(const QByteArray& header, double end, int count, const std::vector<Law>& laws,
                   double scatter) {
    QRandomGenerator random(11);
    QByteArray table = "t (s)\t" + header + '\n';
    for (int row = 0; row < count; ++row) {
        const double time = end * row / (count - 1);
        table += QByteArray::number(time, 'g', 12);
        for (const Law& law : laws) {
            const double size = std::sqrt(-2 * std::log(1 - random.generateDouble()));
            const double normal = size * std::cos(2 * std::numbers::pi * random.generateDouble());
            table += '\t' + QByteArray::number(law(time) + scatter * normal, 'g', 12);
        }
        table += '\n';
    }
    return table;
}

QString Measurer::beside(const QString& name) const {
    return QFileInfo(progressFile()).dir().filePath(name);
}

void Measurer::drop(const QByteArray& text, const QString& name) {
    QFile file(beside(name));
    if (!file.open(QIODevice::WriteOnly) || file.write(text) != text.size()) {
        throw std::runtime_error("The table cannot be written.");
    }
    file.close();
    QMimeData dropped;
    dropped.setUrls({QUrl::fromLocalFile(file.fileName())});
    QDragEnterEvent enter({20, 20}, Qt::CopyAction, &dropped, Qt::LeftButton, {});
    QCoreApplication::sendEvent(&window(), &enter);
    QDropEvent release({20, 20}, Qt::CopyAction, &dropped, Qt::LeftButton, {});
    QCoreApplication::sendEvent(&window(), &release);
    settle();
}

void Measurer::accept() {
    waitUntil([this] { return !get<ui::ImportView>().isReading(); });
    click("useData");
}

void Measurer::startWith(const QByteArray& table, const QString& starter) {
    drop(table);
    accept();
    click("starter " + starter);
    waitUntil([this] { return find("measurements") != nullptr; });
    settle();
}

void Measurer::answerDialog(const QString& path) {
    auto& dialog = get<QFileDialog>();
    dialog.findChild<QLineEdit*>("fileNameEdit")->setText(path);
    static_cast<QDialog&>(dialog).accept();
    window().activateWindow();
    settle();
}

void Measurer::enter(const QString& slider, const QString& value) {
    get(slider).findChild<QLineEdit*>()->setFocus();
    type(value);
}

void Measurer::tick(const QString& name) {
    get<QCheckBox>(name).setFocus();
    press(Qt::Key_Space);
}

QString Measurer::result(const QString& label) {
    QString words;
    waitUntil([&] {
        for (const QWidget* tile : window().findChildren<QWidget*>("result")) {
            words = tile->isVisible() && tile->accessibleName().startsWith(label) ? tile->accessibleName()
                                                                                  : words;
        }
        return !words.isEmpty();
    });
    return words;
}

std::pair<double, double> Measurer::estimate(const QString& label) {
    const QString words = result(label).replace(u'−', u'-');
    const QRegularExpressionMatch match = QRegularExpression(": (-?[\\d.]+) ± ([\\d.]*\\d)").match(words);
    if (!match.hasMatch()) {
        throw std::runtime_error("No uncertainty in: " + words.toStdString());
    }
    return {match.captured(1).toDouble(), match.captured(2).toDouble()};
}

QString Measurer::remarks() const {
    QStringList all;
    for (const QLabel* label : get("workbench").findChildren<QLabel*>("remark")) {
        all << label->text();
    }
    return all.join(u' ');
}

app::Experiment& Measurer::run() {
    return window().findChildren<ui::Lab*>().last()->experiment();
}

} // namespace windfall::tests
