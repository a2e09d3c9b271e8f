import { keep, recall } from './kept.js';

type Control = HTMLInputElement | HTMLSelectElement;

function restore(control: Control, value: string): void {
  if (control instanceof HTMLSelectElement) {
    if ([...control.options].some((option) => option.value === value)) control.value = value;
  } else if (control.type === 'checkbox') control.checked = value === 'true';
  else if (control.type === 'radio') control.checked ||= control.value === value;
  else if (Number.isInteger(Number.parseFloat(value))) control.value = value;
  control.dispatchEvent(new Event('input', { bubbles: true }));
}

/** Restores each control that is marked `data-kept`, which then fires `input`, and keeps the user's changes to it. */
export function keepSettings(): void {
  for (const control of document.querySelectorAll<Control>('[data-kept]')) {
    const name = `setting ${control.name || control.id}`;
    const kept = recall('localStorage', name);
    if (kept !== undefined) restore(control, kept);
    control.addEventListener('change', () => {
      const isCheckbox = control instanceof HTMLInputElement && control.type === 'checkbox';
      keep('localStorage', name, isCheckbox ? String(control.checked) : control.value);
    });
  }
}
