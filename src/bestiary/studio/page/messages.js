// What the page says over the viewer: progress, notes and errors.
const [status, error, progress] = ["status", "error", "progress"].map((id) => document.getElementById(id));

export function say(...sentences) {
  status.textContent = sentences.join(" ");
  progress.hidden = true;
}

// Without a share, the bar only shows that something is happening.
export function sayBusy(sentence, share) {
  status.textContent = sentence;
  progress.hidden = false;
  if (share === undefined) progress.removeAttribute("value");
  else progress.value = share;
}

export function showError({ message }) {
  if (!progress.hidden) say();
  error.textContent = message;
}

export function clearError() {
  error.textContent = "";
}
