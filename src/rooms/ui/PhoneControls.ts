/** The host's controls for phones. The promises reject with an `InputError` if the server cannot listen. */
export interface PhoneControls {
  readonly isOn: boolean;
  turnOn(): Promise<void>;
  /** Lets other devices reach a server that only this machine could reach. */
  openToNetwork(): Promise<void>;
  turnOff(): void;
}
