/** Only Safari has this property, and a Mac has no touch screen. */
export const isIos = (): boolean => 'standalone' in navigator && navigator.maxTouchPoints > 0;

export const isInstalledOnIos = (): boolean => isIos() && Reflect.get(navigator, 'standalone') === true;
