// The card that covers the game while it loads, and when it cannot go on.
/* global TR */
/* exported card, element, download */

const element = (id) => document.getElementById(id);

function download(bytes, name) {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([bytes]));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60000);
}

const card = {
  isFinal: false,

  show(message) {
    if (this.isFinal) return;
    element('message').textContent = message;
    element('card').hidden = false;
  },

  // From 0 to 1, or null for none.
  progress(share) {
    element('progress').hidden = share === null || this.isFinal;
    element('progress').value = share || 0;
  },

  hide() {
    element('card').hidden = !this.isFinal;
  },

  // `report` is {bytes, name}.
  fail(message, {canReload = true, report} = {}) {
    if (this.isFinal) return;
    this.show(message);
    this.progress(null);
    this.isFinal = true;
    element('reload').textContent = TR('Reload the page');
    element('reload').hidden = !canReload;
    element('reload').onclick = () => location.reload();
    element('report').textContent = TR('Save the report');
    element('report').hidden = !report;
    element('report').onclick = () => download(report.bytes, report.name);
  },
};
