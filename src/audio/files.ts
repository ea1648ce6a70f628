const URLS = import.meta.glob<string>('../../assets/sounds/*.wav', { query: '?url', import: 'default', eager: true });

export const urlOf = (file: string): string => URLS[`../../assets/sounds/${file}.wav`];
