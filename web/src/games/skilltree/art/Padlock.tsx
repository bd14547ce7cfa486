export const Padlock = () => (
  <svg class="st-padlock" viewBox="-52 -76 104 140" aria-hidden="true">
    <g stroke="#24150c" stroke-width="3" stroke-linejoin="round" stroke-linecap="round">
      <g fill="none">
        <path d="M-26-14v-24a26 26 0 0 1 52 0v24" stroke-width="17" />
        <path d="M-26-14v-24a26 26 0 0 1 52 0v24" stroke="#b4bfcc" stroke-width="11" />
        <path d="M-27-36a27 27 0 0 1 17-27" stroke="#fff" />
      </g>
      <path d="M-45-20h90v38Q45 52 0 61-45 52-45 18z" fill="#e9b23f" />
      <path d="M28-18h15v36Q43 50 0 59 28 44 28 18z" fill="#b57a1a" stroke="none" />
      <path d="M-36-11h72v29Q36 44 0 52-36 44-36 18z" fill="none" stroke="#fff0b8" stroke-width="2" />
      <path d="M-28-3h0M28-3h0M-25 29h0M25 29h0" stroke="#7a4e14" stroke-width="6" />
      <path d="M-5 19a11 11 0 1 1 10 0l4 18H-9z" fill="#24150c" />
    </g>
  </svg>
);
