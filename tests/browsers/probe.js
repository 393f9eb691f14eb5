// Runs first in the page: WebDriver has no console, answers no file chooser, and takes no download.
window.complaints = [];
window.downloads = [];
const complain = (words) => window.complaints.push(words);
addEventListener('error', ({ message }) => complain(message));
addEventListener('unhandledrejection', ({ reason }) => complain(`Unhandled: ${reason}`));
addEventListener('securitypolicyviolation', ({ blockedURI }) => complain(`The policy blocked ${blockedURI}`));
console.error = (...parts) => complain(parts.join(' '));

HTMLInputElement.prototype.click = function () {
  this.id = 'chooser';
  if (!this.isConnected) document.body.append(this);
};

const addressed = new Map();
const { createObjectURL } = URL;
URL.createObjectURL = (blob) => {
  const address = createObjectURL(blob);
  if (blob instanceof File) addressed.set(address, blob);
  return address;
};
HTMLAnchorElement.prototype.click = function () {
  window.downloads.push(addressed.get(this.href));
  addressed.delete(this.href);
};

/** The camera films a picture that the test serves. Until `hasCamera` is stored, there is none. */
MediaDevices.prototype.getUserMedia = async () => {
  if (!localStorage.getItem('hasCamera')) throw new DOMException('No camera.', 'NotFoundError');
  const picture = await createImageBitmap(await (await fetch('floor.jpg')).blob());
  const canvas = Object.assign(document.createElement('canvas'), { width: picture.width, height: picture.height });
  const stream = canvas.captureStream();
  const [track] = stream.getVideoTracks();
  const filming = setInterval(() => {
    if (track.readyState === 'ended') clearInterval(filming);
    else if (track.enabled) canvas.getContext('2d').drawImage(picture, 0, 0);
  }, 250);
  return stream;
};
MediaDevices.prototype.enumerateDevices = async () => [];
